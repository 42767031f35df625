#include "entity/wings.hpp"

#include "entity/armor_data.hpp"
#include "entity/gliding.hpp"
#include "entity/mob_maths.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace bakestone {
namespace {

/// The left wing, then the right.
Mesh bakeWings() {
    const std::array<BoneCube, 2> cubes = {{{BoneId{0}, {{22, 0}, {-10, 0, 0}, {10, 20, 2}, 1.0F}},
                                            {BoneId{1}, {{22, 0}, {0, 0, 0}, {10, 20, 2}, 1.0F, true}}}};
    return PartMesh::bake(cubes, {64, 32}).mesh;
}

/// Of the left wing. A glider folds its wings as it dives.
glm::vec3 wingAngles(const MobFrame& mob) {
    const auto glide = static_cast<float>(mob.state.values.number(kGlideValue).value_or(0.0));
    const glm::vec3 folded = glm::radians(glm::vec3(15.0F, 0.0F, -15.0F));
    if (glide > 0.0F) {
        const float dive = std::max(-glm::normalize(glideVelocity(mob)).y, 0.0F);
        return glm::mix(folded, glm::radians(glm::vec3(20.0F, 0.0F, -90.0F)),
                        std::min(glide, 1.0F) * (1.0F - dive * std::sqrt(dive)));
    }
    return mob.state.crouching ? glm::radians(glm::vec3(40.0F, 5.0F, -45.0F)) : folded;
}

} // namespace

Wings::Wings(const Skeleton& wearer, bool onBaby, Texture cape)
    : body_(wearer.findBone("body")), onBaby_(onBaby), cape_(std::move(cape)) {}

glm::mat4 Wings::shouldersOf(const PosedMob& mob) const {
    const Pose& pose = mob.model.pose();
    // A baby's body turns about its middle, and its wings start level with its chin.
    PartPose back =
        onBaby_ ? PartPose{.y = -4.0F, .xScale = 0.5F, .yScale = 0.5F, .zScale = 0.5F} : PartPose{};
    if (mob.state.crouching) {
        back.xRot = pose.skeleton()[*body_].rest.xRot - pose[*body_].xRot;
    }
    return pose.matrixOf(*body_) * back.matrix();
}

void Wings::render(const detail::ArmorData& looks, const PosedMob& mob, const RenderContext& context) {
    if (!body_ || !mob.model.pose().isVisible(*body_)) {
        return;
    }
    const glm::mat4 shoulders = context.poses.pose() * shouldersOf(mob);
    const glm::vec3 turn = wingAngles(mob);
    const glm::mat4 left = shoulders * PartPose{5, 0, 2, turn.x, turn.y, turn.z}.matrix();
    const glm::mat4 right = shoulders * PartPose{-5, 0, 2, turn.x, -turn.y, -turn.z}.matrix();
    if (!isFinite(left)) {
        return;
    }
    if (!mesh_) {
        mesh_ = bakeWings();
    }
    const std::array<PartMatrix, 2> matrices = {left, right};
    const Texture& cape = capeOf(mob.state, cape_);
    for (const detail::ArmorData::Pass& pass : looks.wings) {
        Material material = pass.material;
        if (pass.takesCape && cape) {
            material.texture = cape;
        }
        context.list.addInstance(mesh_, material, matrices, {.tint = pass.tint, .light = mob.shading.light});
    }
}

} // namespace bakestone
