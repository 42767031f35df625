#include "vertex_by_vertex.hpp"

#include "instructions.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <stdexcept>

namespace bakestone::bench {
namespace {

/// The bone that moves each part of an instance, told by its matrix. `kNoBone` for a hidden one.
std::vector<BoneId> bonesOfParts(std::span<const PartMatrix> parts, std::span<const PartMatrix> bones) {
    std::vector<BoneId> found;
    auto next = bones.begin();
    for (const PartMatrix& part : parts) {
        if (part.isHidden()) {
            found.push_back(kNoBone);
            continue;
        }
        next =
            std::find_if(next, bones.end(), [&](const PartMatrix& bone) { return bone.rows == part.rows; });
        if (next == bones.end()) {
            throw std::runtime_error("a part of a mob moves with none of its bones");
        }
        found.push_back(static_cast<BoneId>(next++ - bones.begin()));
    }
    return found;
}

} // namespace

VertexByVertex::Model::Model(const Mesh& mesh, std::span<const BoneId> bones, const Skeleton& skeleton)
    : parts(skeleton.bones().size()) {
    for (const MeshQuad& quad : mesh.quads()) {
        if (bones[quad.part] != kNoBone) {
            const std::array<Vertex, 4> corners = unpackQuad(quad.vertices);
            parts[indexOf(bones[quad.part])].polygons.push_back({corners, unpackNormal(corners[0].normal)});
            ++quads;
        }
    }
    for (std::size_t bone = parts.size(); bone-- > 0;) {
        if (!parts[bone].polygons.empty() || !parts[bone].children.empty()) {
            const BoneId parent = skeleton.bones()[bone].parent;
            (parent == kNoBone ? roots : parts[indexOf(parent)].children).push_back(bone);
        }
    }
}

void VertexByVertex::add(LivingEntityRenderer& renderer, std::span<const MobState> mobs) {
    PoseStack poses;
    DrawList list;
    std::size_t total = quads();
    for (const MobState& mob : mobs) {
        list.clear();
        renderer.render(mob, {.poses = poses, .list = list, .partialTick = partialTick_});
        const EntityModel& posed = renderer.pose(mob, partialTick_).model;
        mobs_.push_back({&renderer, &mob});
        for (const Batch& batch : list.batches()) {
            if (batch.material.texture == itemTexture_) {
                continue;
            }
            const std::vector<BoneId> bones = bonesOfParts(batch.matrices, posed.matrices());
            const Model& model =
                models_.try_emplace({batch.mesh.identity(), bones}, batch.mesh, bones, posed.rig().skeleton())
                    .first->second;
            worn_.push_back(&model);
            ++mobs_.back().modelCount;
            total += model.quads;
        }
    }
    vertices_.resize(4 * total);
}

void VertexByVertex::render() {
    next_ = vertices_.data();
    auto model = worn_.begin();
    for (const Mob& mob : mobs_) {
        const PosedMob posed = mob.renderer->pose(*mob.state, partialTick_);
        const glm::mat4 root = glm::translate(glm::mat4(1.0F), glm::vec3(posed.position)) * posed.root;
        for (std::size_t layer = 0; layer < mob.modelCount; ++layer, ++model) {
            for (const std::size_t bone : (*model)->roots) {
                renderPart(posed, **model, bone, root, glm::mat3(root));
            }
        }
    }
}

void VertexByVertex::renderPart(const PosedMob& mob, const Model& model, std::size_t bone, glm::mat4 pose,
                                glm::mat3 normals) {
    runWithOurInstructions([&] {
        const glm::mat4 local = mob.model.pose().parts()[bone].matrix();
        pose = pose * local;
        normals = normals * glm::mat3(local);
        const Shading shading = mob.shading;
        EntityVertex* out = next_;
        for (const Polygon& polygon : model.parts[bone].polygons) {
            const glm::vec3 normal = normals * polygon.normal * 127.0F;
            const std::array<std::int8_t, 4> packed = {static_cast<std::int8_t>(normal.x),
                                                       static_cast<std::int8_t>(normal.y),
                                                       static_cast<std::int8_t>(normal.z), 0};
            for (const Vertex& corner : polygon.corners) {
                *out++ = {pose * glm::vec4(corner.position, 1.0F),
                          shading.tint,
                          corner.uv,
                          shading.overlay,
                          shading.light.packed(),
                          packed};
            }
        }
        next_ = out;
    });
    for (const std::size_t child : model.parts[bone].children) {
        renderPart(mob, model, child, pose, normals);
    }
}

} // namespace bakestone::bench
