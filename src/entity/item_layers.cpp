#include <bakestone/entity/item_layers.hpp>

#include <string_view>

namespace bakestone {
namespace {

bool isSkull(const Item& item) {
    const std::string_view name = item.id().path();
    return name.ends_with("_skull") || name.ends_with("_head");
}

} // namespace

void ItemInHandLayer::render(const PosedMob& mob, const RenderContext& context) {
    for (const Arm arm : {Arm::Right, Arm::Left}) {
        const Item& item = mob.state.itemIn(arm);
        if (item.empty()) {
            continue;
        }
        const auto scope = context.poses.scoped();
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
        poses.translate(0.0F, -0.25F, 0.0F);
        poses.rotateY(glm::radians(180.0F));
        poses.scale(0.625F, -0.625F, -0.625F);
        mob.renderItem(item, ItemDisplayContext::Head, context);
    }
}

} // namespace bakestone
