#include <bakestone/entity/player.hpp>

#include "entity/armor_data.hpp"
#include "mobs/kind_data.hpp"

#include <utility>

namespace bakestone {
namespace {

PlayerSkin fittedSkin(const Assets& assets, const Texture& given) {
    if (!given) {
        return {};
    }
    Result<PlayerSkin> skin = PlayerSkin::fromImage(given.image(), "");
    if (!skin) {
        assets.diagnostics().add(skin.error());
        return {given};
    }
    return *std::move(skin);
}

/// The cubes of the part cape in the kind's model of that name, on the body's part cape.
class CapeLayer : public EntityLayer {
public:
    CapeLayer(const detail::KindData& kind, BoneId bone, Texture cape) : bone_(bone), cape_(std::move(cape)) {
        const auto model = kind.models.find("cape");
        if (const KindModel::Part* cloth =
                model != kind.models.end() ? model->second.findPart("cape") : nullptr) {
            std::vector<BoneCube> cubes;
            cubes.reserve(cloth->cubes.size());
            for (const Cube& cube : cloth->cubes) {
                cubes.push_back({bone, cube});
            }
            mesh_ = PartMesh::bake(cubes, model->second.textureSize).mesh;
        }
    }

    void render(const PosedMob& mob, const RenderContext& context) override {
        const Texture& cape = capeOf(mob.state, cape_);
        if (!cape || !mesh_ || mob.state.values.number("invisible").value_or(0.0) != 0.0) {
            return;
        }
        const Armor& chest = mob.state.armor[static_cast<std::size_t>(ArmorSlot::Chest)];
        const PartMatrix& matrix = mob.model.matrices()[indexOf(bone_)];
        if (matrix.isHidden() || (chest && !detail::ArmorData::of(chest).wings.empty())) {
            return;
        }
        glm::mat4 cloth = matrix.toMat4();
        if (chest) {
            const float size = mob.state.baby ? 0.5F : 1.0F;
            cloth[3] += context.poses.pose() * (size * glm::vec4(0.0F, -0.053125F, 0.06875F, 0.0F));
        }
        context.list.addInstance(mesh_, {.texture = cape}, cloth, {.light = mob.shading.light});
    }

private:
    BoneId bone_;
    Texture cape_; ///< Of the renderer's own skin.
    Mesh mesh_;
};

} // namespace

PlayerRenderer::PlayerRenderer(const Assets& assets, const Texture& texture)
    : PlayerRenderer(MobKind::load(assets, "player").value(), texture) {}

PlayerRenderer::PlayerRenderer(const Assets& assets, const PlayerSkin& skin)
    : PlayerRenderer(MobKind::load(assets, "player").value(), skin) {}

PlayerRenderer::PlayerRenderer(const MobKind& kind, const Texture& texture)
    : PlayerRenderer(kind, fittedSkin(kind.assets(), texture)) {}

PlayerRenderer::PlayerRenderer(const MobKind& kind, const PlayerSkin& skin)
    : KindRenderer(kind, skin, {"right_arm", "left_arm", "cape"}) {
    addLayer<CapeLayer>(detail::KindData::of(kind), part("cape").id(), skin.cape);
}

} // namespace bakestone
