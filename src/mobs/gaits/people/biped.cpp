#include "mobs/gaits/people/biped.hpp"

#include <algorithm>
#include <cmath>

namespace bakestone {

void BipedGait::walk(float stride, float legSwing) {
    rightArm_.xRot -= stride;
    leftArm_.xRot += stride;
    rightLeg_.xRot += legSwing * stride;
    leftLeg_.xRot -= legSwing * stride;
}

void BipedGait::splayLegs() {
    constexpr float kSplay = 0.005F;
    rightLeg_.yRot += kSplay;
    rightLeg_.zRot += kSplay;
    leftLeg_.yRot -= kSplay;
    leftLeg_.zRot -= kSplay;
}

void BipedGait::sit() {
    using glm::radians;
    rightArm_.xRot -= radians(36.0F);
    leftArm_.xRot -= radians(36.0F);
    rightLeg_.setRotation({radians(-81.0F), radians(18.0F), radians(4.5F)});
    leftLeg_.setRotation({radians(-81.0F), radians(-18.0F), radians(-4.5F)});
}

void BipedGait::hold(Arm side, ArmPose armPose, float loaded) {
    using glm::radians;
    const float sign = signOf(side);
    const auto point = [&](Arm which, float xRot, float yRot) {
        arm(which).xRot = xRot;
        arm(which).yRot = yRot;
    };
    const Arm other = otherArm(side);
    const float halfSwing = arm(side).xRot / 2.0F;
    switch (armPose) {
    case ArmPose::Hold: arm(side).xRot = halfSwing - radians(18.0F); break;
    case ArmPose::Block: point(side, halfSwing - radians(54.0F), -sign * radians(30.0F)); break;
    case ArmPose::Spear: arm(side).xRot = halfSwing - kHalfTurn; break;
    case ArmPose::Brush: point(side, halfSwing - radians(36.0F), 0.0F); break;
    case ArmPose::Bow:
        point(side, head_.xRot - kQuarterTurn, head_.yRot - 0.1F * sign);
        point(other, head_.xRot - kQuarterTurn, head_.yRot + 0.5F * sign);
        break;
    case ArmPose::Crossbow:
        point(side, head_.xRot - kQuarterTurn + 0.1F, head_.yRot - 0.3F * sign);
        point(other, head_.xRot - 1.5F, head_.yRot + 0.6F * sign);
        break;
    case ArmPose::LoadCrossbow:
        point(side, -0.9708F, -0.8F * sign);
        point(other, std::lerp(-0.9708F, -kQuarterTurn, loaded), std::lerp(0.4F, 0.85F, loaded) * sign);
        break;
    case ArmPose::Spyglass:
        point(side, head_.xRot - radians(110.0F), head_.yRot - sign * radians(15.0F));
        break;
    case ArmPose::Horn:
        point(side, std::clamp(head_.xRot, -1.2F, 1.2F) - radians(85.0F), head_.yRot - sign * radians(30.0F));
        break;
    }
}

void BipedGait::strike(const MobFrame& mob) {
    const float progress = mob.state.attack;
    if (!(progress > 0.0F)) {
        return;
    }
    const Arm side = mob.state.mainArm();
    const float twist = 0.2F * signOf(side) * sine(2.0F * kHalfTurn * std::sqrt(progress));
    const SinCos turn = sinCos(twist);
    body_.yRot += twist;
    for (PartPose* limb : {&rightArm_, &leftArm_}) {
        limb->z -= limb->x * turn.sin;
        limb->x *= turn.cos;
        limb->yRot += twist;
    }
    leftArm_.xRot += twist;

    const float left = (1.0F - progress) * (1.0F - progress);
    const float arc = sine(kHalfTurn * progress);
    PartPose& limb = arm(side);
    limb.xRot -= 1.2F * sine(kHalfTurn * (1.0F - left * left)) + 0.75F * (0.7F - head_.xRot) * arc;
    limb.yRot += 2.0F * twist;
    limb.zRot -= 0.4F * arc;
}

void BipedGait::reach(Arm side, const MobFrame& mob, float xRot, float attackSwing) {
    float spread = 0.1F;
    if (const float progress = mob.state.attack; progress > 0.0F) {
        const float arc = sine(kHalfTurn * progress);
        const float windUp = sine(kHalfTurn * (1.0F - (1.0F - progress) * (1.0F - progress)));
        xRot += attackSwing * (1.2F * arc - 0.4F * windUp);
        spread -= 0.6F * arc;
    }
    arm(side).setRotation({xRot, -signOf(side) * spread, 0.0F});
}

void BipedGait::crouch(float size) {
    head_.y += 4.2F * size;
    body_.y += 3.2F * size;
    body_.xRot += 0.5F;
    for (PartPose* limb : {&rightArm_, &leftArm_}) {
        limb->y += 3.2F * size;
        limb->xRot += 0.4F;
    }
    for (PartPose* limb : {&rightLeg_, &leftLeg_}) {
        limb->y += 0.2F * size;
        limb->z += 4.0F * size;
    }
}

void BipedGait::breathe(float age) {
    const float out = 0.05F * cosine(0.09F * age) + 0.05F;
    const float forward = 0.05F * sine(0.067F * age);
    rightArm_.zRot += out;
    leftArm_.zRot -= out;
    rightArm_.xRot += forward;
    leftArm_.xRot -= forward;
}

} // namespace bakestone
