#include "block/item/item_data.hpp"

#include <bakestone/core/environment.hpp>

namespace bakestone {
namespace {

/// The game's default glint strength, 0.75.
constexpr Color kGlintStrength{191, 191, 191, 255};

/// The product of two matrices whose last rows are (0, 0, 0, 1).
glm::mat4 affineProduct(const glm::mat4& left, const glm::mat4& right) {
    const auto turn = [&](const glm::vec4& v) { return left[0] * v.x + left[1] * v.y + left[2] * v.z; };
    return {turn(right[0]), turn(right[1]), turn(right[2]), turn(right[3]) + left[3]};
}

} // namespace

const ResourceId& Item::id() const {
    static const ResourceId kNone;
    return empty() ? kNone : data_->id;
}

void Item::render(ItemDisplayContext display, const RenderContext& context, const Shading& shading) const {
    if (empty()) {
        return;
    }
    for (const Data::Layer& layer : data_->layers[static_cast<std::size_t>(display)]) {
        const glm::mat4 pose = affineProduct(context.poses.pose(), layer.transform);
        const ItemMesh& model = *layer.mesh;
        if (layer.glint == nullptr) {
            context.list.addInstance(model.mesh, model.material, pose, shading);
            continue;
        }
        // The glint tests for equal depth, so it must follow its model even when that is blended too.
        context.list.beginGroup(context.poses.pose()[3]);
        context.list.addInstance(model.mesh, model.material, pose, shading);
        context.list.addInstance(model.mesh, *layer.glint, pose, {.tint = kGlintStrength});
        context.list.endGroup();
    }
}

std::vector<BakedQuad> Item::quads(ItemDisplayContext display) const {
    std::vector<BakedQuad> all;
    if (!empty()) {
        for (const Data::Layer& layer : data_->layers[static_cast<std::size_t>(display)]) {
            all.insert(all.end(), layer.mesh->quads.begin(), layer.mesh->quads.end());
        }
    }
    return all;
}

std::array<glm::vec3, 2> Item::guiLights() const {
    PoseStack turn;
    if (!empty() && data_->frontLit) {
        turn.scale(1.0F, -1.0F, 1.0F);
    } else {
        turn.rotateY(glm::radians(62.0F));
        turn.rotateX(glm::radians(185.5F));
    }
    turn.rotateY(glm::radians(-22.5F));
    turn.rotateX(glm::radians(135.0F));
    const auto [first, second] = Environment::worldLights();
    return {turn.transformPoint(first), turn.transformPoint(second)};
}

} // namespace bakestone
