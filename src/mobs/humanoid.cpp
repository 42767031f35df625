#include <bakestone/entity/humanoid.hpp>

#include "mobs/mob_parts.hpp"

#include <bakestone/entity/body_layers.hpp>
#include <bakestone/entity/item_layers.hpp>

#include <cmath>

namespace bakestone {

HumanoidRenderer::HumanoidRenderer(const Assets& assets, const Rig& rig, const Rig& smallBaby)
    : LivingEntityRenderer(assets, rig) {
    setBabyRig(smallBaby ? smallBaby : shrunkenHumanoid(rig));
    addLayer<ArmorLayer>(rig.skeleton(), smallBaby);
    addLayer<ItemInHandLayer>();
    addLayer<HeadItemLayer>(rig.skeleton(), head_.id());
}

void HumanoidRenderer::setupAnim(const MobFrame& mob) {
    const MobState& state = mob.state;
    head_.xRot += mob.pitch;
    head_.yRot += mob.netHeadYaw;
    walk(mob);
    if (state.riding) {
        sit();
    }
    holdItem(state.offHand, otherArm(state.mainArm()), ArmPose::Hold);
    holdItem(state.mainHand, state.mainArm(), armPoseOf(state));
    if (state.attack > 0.0F) {
        swing(state.mainArm(), state.attack);
    }
    if (state.crouching) {
        crouch(state.baby ? 0.5F : 1.0F);
    }
    breathe(mob.age);
}

void HumanoidRenderer::walk(const MobFrame& mob) {
    constexpr float kSplay = 0.005F; // The legs overlap, and their sides would fight for depth.
    const float stride = mob.stride();
    rightArm_.xRot -= stride;
    leftArm_.xRot += stride;
    rightLeg_.setRotation(rightLeg_.xRot + 1.4F * stride, rightLeg_.yRot + kSplay, rightLeg_.zRot + kSplay);
    leftLeg_.setRotation(leftLeg_.xRot - 1.4F * stride, leftLeg_.yRot - kSplay, leftLeg_.zRot - kSplay);
}

void HumanoidRenderer::sit() {
    using glm::radians;
    rightArm_.xRot -= radians(36.0F);
    leftArm_.xRot -= radians(36.0F);
    rightLeg_.setRotation(radians(-81.0F), radians(18.0F), radians(4.5F));
    leftLeg_.setRotation(radians(-81.0F), radians(-18.0F), radians(-4.5F));
}

void HumanoidRenderer::holdItem(const Item& item, Arm side, ArmPose armPose) {
    ModelPart& limb = arm(side);
    switch (armPose) {
    case ArmPose::Hold:
        if (!item.empty()) {
            limb.xRot = limb.xRot / 2.0F - glm::radians(18.0F);
        }
        break;
    case ArmPose::Block:
        limb.xRot = limb.xRot / 2.0F - glm::radians(54.0F);
        limb.yRot = -signOf(side) * glm::radians(30.0F);
        break;
    case ArmPose::Spear: limb.xRot = limb.xRot / 2.0F - kHalfTurn; break;
    default: drawBow(side); break;
    }
}

void HumanoidRenderer::drawBow(Arm side) {
    rightArm_.xRot = leftArm_.xRot = head_.xRot - kQuarterTurn;
    arm(side).yRot = head_.yRot - 0.1F * signOf(side);
    arm(otherArm(side)).yRot = head_.yRot + 0.5F * signOf(side);
}

void HumanoidRenderer::swing(Arm side, float progress) {
    const float twist = 0.2F * signOf(side) * std::sin(2.0F * kHalfTurn * std::sqrt(progress));
    body_.yRot += twist;
    for (ModelPart* limb : {&rightArm_, &leftArm_}) {
        limb->z -= limb->x * std::sin(twist);
        limb->x *= std::cos(twist);
        limb->yRot += twist;
    }
    leftArm_.xRot += twist;

    const float left = (1.0F - progress) * (1.0F - progress);
    const float arc = std::sin(kHalfTurn * progress);
    ModelPart& limb = arm(side);
    limb.xRot -= 1.2F * std::sin(kHalfTurn * (1.0F - left * left)) + 0.75F * (0.7F - head_.xRot) * arc;
    limb.yRot += 2.0F * twist;
    limb.zRot -= 0.4F * arc;
}

void HumanoidRenderer::crouch(float size) {
    head_.y += 4.2F * size;
    body_.y += 3.2F * size;
    body_.xRot += 0.5F;
    for (ModelPart* limb : {&rightArm_, &leftArm_}) {
        limb->y += 3.2F * size;
        limb->xRot += 0.4F;
    }
    for (ModelPart* limb : {&rightLeg_, &leftLeg_}) {
        limb->y += 0.2F * size;
        limb->z += 4.0F * size;
    }
}

void HumanoidRenderer::breathe(float age) {
    const float out = 0.05F * std::cos(0.09F * age) + 0.05F;
    const float forward = 0.05F * std::sin(0.067F * age);
    rightArm_.zRot += out;
    leftArm_.zRot -= out;
    rightArm_.xRot += forward;
    leftArm_.xRot -= forward;
}

void HumanoidRenderer::reachForward(const MobFrame& mob, float xRot, float attackSwing) {
    const float progress = mob.state.attack;
    const float arc = std::sin(kHalfTurn * progress);
    const float windUp = std::sin(kHalfTurn * (1.0F - (1.0F - progress) * (1.0F - progress)));
    const float raised = xRot + attackSwing * (1.2F * arc - 0.4F * windUp);
    const float spread = 0.1F - 0.6F * arc;
    rightArm_.setRotation(raised, -spread, 0.0F);
    leftArm_.setRotation(raised, spread, 0.0F);
    breathe(mob.age);
}

} // namespace bakestone
