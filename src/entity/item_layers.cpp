#include <bakestone/entity/item_layers.hpp>

#include "entity/mob_maths.hpp"

#include <string_view>

namespace bakestone {
namespace {

bool isSkull(const Item& item) {
    const std::string_view name = item.id().path();
    return name.ends_with("_skull") || name.ends_with("_head");
}

bool looksThroughSpyglass(const MobState& mob) {
    constexpr MobValueName kTold = "arm_pose";
    constexpr MobValueName kSpyglass = "spyglass";
    const MobValues::Entry* told = mob.armPose == ArmPose::Hold ? mob.values.find(kTold.hash()) : nullptr;
    if (told == nullptr) {
        return mob.armPose == ArmPose::Spyglass;
    }
    return told->word == kSpyglass.hash() ||
           (told->word == 0 && told->number == static_cast<double>(ArmPose::Spyglass));
}

/// From the space of a head of 8 pixels to that of an item in `ItemDisplayContext::Head`.
void translateToWornItem(PoseStack& poses) {
    poses.translate(0.0F, -0.25F, 0.0F);
    poses.rotateY(glm::radians(180.0F));
    poses.scale(0.625F, -0.625F, -0.625F);
}

/// Draws the main-hand item before the eye on that side. False if the mob has no head.
bool renderAtEye(const PosedMob& mob, const RenderContext& context) {
    const Pose& pose = mob.model.pose();
    const std::optional<BoneId> head = pose.skeleton().findBone("head");
    if (!head) {
        return false;
    }
    const std::optional<LocatorId> fit = pose.skeleton().findLocator("head_item");
    context.poses.mulPose(fit ? pose.matrixOf(*fit) : pose.matrixOf(*head));
    translateToWornItem(context.poses);
    context.poses.translate(glm::vec3(2.5F * signOf(mob.state.mainArm()), -1.0F, 0.0F) / kPixelsPerBlock);
    mob.renderItem(mob.state.mainHand, ItemDisplayContext::Head, context);
    return true;
}

} // namespace

void ItemInHandLayer::render(const PosedMob& mob, const RenderContext& context) {
    for (const Arm arm : {Arm::Right, Arm::Left}) {
        const Item& item = mob.state.itemIn(arm);
        if (item.empty()) {
            continue;
        }
        const auto scope = context.poses.scoped();
        if (arm == mob.state.mainArm() && looksThroughSpyglass(mob.state) && renderAtEye(mob, context)) {
            continue;
        }
        if (translateToHand(mob, arm, context.poses)) {
            mob.renderItem(item,
                           arm == Arm::Right ? ItemDisplayContext::ThirdPersonRightHand
                                             : ItemDisplayContext::ThirdPersonLeftHand,
                           context);
        }
    }
}

bool ItemInHandLayer::translateToHeldItem(const PosedMob& mob, PoseStack& poses) const {
    return translateToHand(mob, mob.state.mainArm(), poses);
}

bool ItemInHandLayer::translateToHand(const PosedMob& mob, Arm arm, PoseStack& poses) const {
    const std::optional<Hand>& hand = mob.model.rig().hand(arm);
    if (!hand || !mob.model.pose().isVisible(hand->bone)) {
        return false;
    }
    poses.translate(hand->shift / kPixelsPerBlock, 0.0F, 0.0F);
    poses.mulPose(mob.model.pose().matrixOf(hand->bone));
    poses.translate(hand->grip / kPixelsPerBlock);
    poses.scale(hand->itemScale);
    poses.rotateX(glm::radians(-90.0F));
    poses.rotateY(glm::radians(180.0F));
    return true;
}

void CrossedArmsItemLayer::render(const PosedMob& mob, const RenderContext& context) {
    if (const Item& item = mob.state.mainHand; !item.empty()) {
        applyTranslation(mob, context.poses);
        mob.renderItem(item, ItemDisplayContext::Ground, context);
    }
}

bool CrossedArmsItemLayer::translateToHeldItem(const PosedMob& mob, PoseStack& poses) const {
    applyTranslation(mob, poses);
    return true;
}

void CrossedArmsItemLayer::applyTranslation(const PosedMob& /*mob*/, PoseStack& poses) const {
    poses.translate(0.0F, 0.4F, -0.4F);
    poses.scale(1.0F, -1.0F, -1.0F); // A half turn about x.
}

HeadItemLayer::HeadItemLayer(const Skeleton& skeleton, BoneId head)
    : head_(head), fit_(skeleton.findLocator("head_item")) {}

void HeadItemLayer::render(const PosedMob& mob, const RenderContext& context) {
    const Item& item = mob.state.headItem;
    const Pose& pose = mob.model.pose();
    if (item.empty() || !pose.isVisible(head_)) {
        return;
    }
    PoseStack& poses = context.poses;
    poses.mulPose(fit_ ? pose.matrixOf(*fit_) : pose.matrixOf(head_));
    if (isSkull(item)) {
        poses.scale(1.1875F, -1.1875F, -1.1875F);
        poses.translate(0.0F, 0.5F, 0.0F);
        mob.renderItem(item, ItemDisplayContext::None, context);
    } else {
        translateToWornItem(poses);
        mob.renderItem(item, ItemDisplayContext::Head, context);
    }
}

} // namespace bakestone
