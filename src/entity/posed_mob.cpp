#include <bakestone/entity/posed_mob.hpp>

#include "entity/dressing.hpp"
#include "entity/mob_maths.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>

namespace bakestone {
namespace {

glm::dmat4 placedAt(const glm::dvec3& position, const glm::mat4& matrix) {
    glm::dmat4 placed(matrix);
    placed[3] += glm::dvec4(position, 0.0);
    return placed;
}

bool isSolidAt(const Texture& texture, float alphaCutoff, const glm::vec2& uv) {
    if (!texture) {
        return true;
    }
    const Image& image = texture.image();
    const glm::ivec2 texel =
        glm::min(glm::ivec2(glm::clamp(uv, 0.0F, 1.0F) * glm::vec2(image.size())), image.size() - 1);
    return static_cast<float>(image.at(texel.x, texel.y).a) >= 255.0F * alphaCutoff;
}

/// Keeps the nearest of the quads that a ray meets. All of them are parallelograms.
struct NearestQuad {
    glm::dvec3 origin{0.0};
    glm::dvec3 direction{0.0};
    double reach = 0.0;
    std::optional<PartHit> hit;

    void test(const std::array<Vertex, 4>& corners, const PartMatrix& matrix, BoneId part,
              const Texture& texture, float alphaCutoff) {
        const glm::dvec3 corner = matrix.transformPoint(corners[0].position);
        const glm::dvec3 across = glm::dvec3(matrix.transformPoint(corners[1].position)) - corner;
        const glm::dvec3 down = glm::dvec3(matrix.transformPoint(corners[3].position)) - corner;
        const glm::dvec3 normal = glm::cross(across, down);
        const double approach = -glm::dot(direction, normal);
        if (approach == 0.0) {
            return;
        }
        const glm::dvec3 offset = origin - corner;
        const glm::dvec3 sweep = glm::cross(offset, direction);
        const double distance = glm::dot(offset, normal) / approach;
        const auto s = static_cast<float>(glm::dot(down, sweep) / approach);
        const auto t = static_cast<float>(-glm::dot(across, sweep) / approach);
        const bool meets =
            distance >= 0.0 && distance <= reach && s >= 0.0F && s <= 1.0F && t >= 0.0F && t <= 1.0F;
        const glm::vec2 uv =
            corners[0].uv + (corners[1].uv - corners[0].uv) * s + (corners[3].uv - corners[0].uv) * t;
        if (meets && isSolidAt(texture, alphaCutoff, uv)) {
            reach = distance;
            hit = {.part = part,
                   .distance = distance,
                   .normal = glm::normalize(approach > 0.0 ? normal : -normal)};
        }
    }
};

const Texture& textureOn(BoneId part, const MobState& mob, const Material& material) {
    for (const Outfit::Retexture& retexture : mob.outfit.retextures()) {
        if (retexture.part == part) {
            return retexture.texture;
        }
    }
    return mob.skin.texture ? mob.skin.texture : material.texture;
}

} // namespace

void PosedMob::renderItem(const Item& item, ItemDisplayContext display, const RenderContext& context) const {
    if (isFinite(context.poses.pose())) {
        item.render(display, context, {.light = shading.light});
    }
}

glm::dmat4 PosedMob::worldMatrix(BoneId bone) const {
    return placedAt(position, root * model.pose().matrixOf(bone));
}

glm::dmat4 PosedMob::worldMatrix(LocatorId locator) const {
    return placedAt(position, root * model.pose().matrixOf(locator));
}

std::optional<PartHit> PosedMob::raycast(const Ray& ray, double reach) const {
    constexpr float kAlphaCutoff = 0.1F;
    NearestQuad nearest{ray.origin - position, ray.direction, reach};

    const Rig& rig = model.rig();
    model.compose(root);
    for (const PartMesh& mesh : rig.meshes()) {
        const Material& material = rig.definition().surfaces[mesh.surface].material;
        for (const MeshQuad& quad : mesh.mesh.quads()) {
            const BoneId part = mesh.bones[quad.part];
            nearest.test(unpackQuad(quad.vertices), model.matrices()[indexOf(part)], part,
                         textureOn(part, state, material), material.alphaCutoff);
        }
    }
    for (const auto& [mesh, texture] : model.covers()) {
        for (const MeshQuad& quad : mesh->mesh.quads()) {
            const BoneId part = mesh->bones[quad.part];
            nearest.test(unpackQuad(quad.vertices), model.matrices()[indexOf(part)], part, texture,
                         kAlphaCutoff);
        }
    }
    Dressing{rig, model.pose(), state.outfit}.forEach([&](const ShownAttachment& shown) {
        if (const Region* region = shown.region()) {
            nearest.test(shown.corners(), root, shown.bone, region->texture, kAlphaCutoff);
        }
    });

    if (nearest.hit) {
        nearest.hit->point = ray.at(nearest.hit->distance);
    }
    return nearest.hit;
}

} // namespace bakestone
