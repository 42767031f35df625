#include "mobs/gaits/people/humanoid.hpp"

#include <glm/geometric.hpp>

#include <cmath>

namespace bakestone {
namespace {

/// What the stride is multiplied by: a fast glider's limbs trail.
float glidingStride(const MobFrame& mob) {
    const glm::vec3 velocity = glideVelocity(mob);
    const float rush = 5.0F * glm::dot(velocity, velocity);
    return 1.0F / std::max(rush * rush * rush, 1.0F);
}

/// The level angle from where a glider goes to where it looks.
float glidingBank(const MobFrame& mob) {
    const glm::vec3 velocity = glideVelocity(mob);
    if (std::abs(velocity.x) + std::abs(velocity.z) < 1e-4F) {
        return 0.0F;
    }
    const SinCos gaze = sinCos(mob.bodyYaw + mob.netHeadYaw);
    return std::atan2(velocity.x * gaze.cos + velocity.z * gaze.sin,
                      velocity.z * gaze.cos - velocity.x * gaze.sin);
}

} // namespace

ArmPose HumanoidGait::armPoseOf(const MobFrame& mob) const {
    const MobState& state = mob.state;
    const ArmPose told = state.armPose != ArmPose::Hold ? state.armPose : armPose_.as<ArmPose>(mob);
    return told == ArmPose::Hold && state.aggressive ? weapons_.poseFor(state.mainHand) : told;
}

void HumanoidGait::pose(const MobFrame& mob) {
    const MobState& state = mob.state;
    const float swim = swimOf(mob);
    float stride = mob.stride();
    look(head_, mob);
    if (const float glide = glideOf(mob); glide > 0.0F || swim > 0.0F) {
        blendTowards(head_.xRot, -kHalfTurn / 4.0F, std::max(glide, swim));
        blendTowards(stride, stride * glidingStride(mob), glide);
    }
    walk(stride, 1.4F);
    splayLegs();
    if (state.riding) {
        sit();
    }

    const Arm main = state.mainArm();
    const Arm off = otherArm(main);
    const ArmPose armPose = armPoseOf(mob);
    if (!state.offHand.empty()) {
        hold(off, ArmPose::Hold);
    }
    if (armPose != ArmPose::Hold || !state.mainHand.empty()) {
        hold(main, armPose, armPose == ArmPose::LoadCrossbow ? crossbowLoaded(loaded_, mob) : 0.0F);
    }
    strike(mob);
    if (state.crouching) {
        crouch(sizeOf(mob));
    }
    if (armPose == ArmPose::Hold) {
        poseFreeArm(main, mob);
    }
    if (!takesBothArms(armPose)) {
        poseFreeArm(off, mob);
    }
    const glm::vec3 steady = arm(main).rotation();
    breathe(mob.age);
    if (armPose == ArmPose::Spyglass) {
        arm(main).setRotation(steady);
    }

    if (swim > 0.0F) {
        if (armPose == ArmPose::Hold && !(state.attack > 0.0F)) {
            swimStroke(main, mob, swim);
        }
        if (!takesBothArms(armPose)) {
            swimStroke(off, mob, swim);
        }
        kick(mob, swim);
    }
}

void HumanoidGait::swimStroke(Arm side, const MobFrame& mob, float weight) {
    constexpr float kWidest = 1.8708F;
    const float time = placeInCycle(mob.walkPosition, 26.0F);
    float tucked = 0.0F;
    float spread = 0.0F;
    if (time < 14.0F) {
        spread = time * (65.0F - time) / 714.0F;
    } else if (time < 22.0F) {
        tucked = (time - 14.0F) / 8.0F;
        spread = 1.0F - tucked;
    } else {
        tucked = 1.0F - (time - 22.0F) / 4.0F;
    }
    PartPose& limb = arm(side);
    blendTowards(limb.xRot, tucked * kQuarterTurn, weight);
    blendTowards(limb.yRot, signOf(side) * kHalfTurn, weight);
    blendTowards(limb.zRot, signOf(side) * (kHalfTurn - kWidest * spread), weight);
}

void HumanoidGait::kick(const MobFrame& mob, float weight) {
    const float swing = 0.3F * cosine(mob.walkPosition / 3.0F);
    blendTowards(rightLeg_.xRot, swing, weight);
    blendTowards(leftLeg_.xRot, -swing, weight);
}

void HumanoidGait::lean(const MobFrame& mob, PoseStack& poses) const {
    if (const float glide = glideOf(mob); glide > 0.0F) {
        poses.rotateX(glide * (-kQuarterTurn - mob.pitch));
        poses.rotateY(glide * glidingBank(mob));
    } else if (const float swim = swimOf(mob); swim > 0.0F) {
        leanToSwim(mob, poses, swim);
    }
}

void HumanoidGait::leanToSwim(const MobFrame& mob, PoseStack& poses, float weight) const {
    poses.rotateX(weight * (-kQuarterTurn - (crawling_(mob) ? 0.0F : mob.pitch)));
    poses.translate(glm::vec3(0.0F, -1.0F, 0.3F) * (weight * statureOf(mob)));
}

} // namespace bakestone
