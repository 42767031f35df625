#include "mobs/carried_layer.hpp"

#include <utility>

namespace bakestone {

CarriedLayer::CarriedLayer(const KindLayer& layer, const Skeleton& skeleton, Item block)
    : block_(std::move(block)), transform_(layer.transform), locator_(skeleton.findLocator(layer.at)),
      bone_(locator_ ? skeleton[*locator_].bone : skeleton.findBone(layer.at).value_or(kNoBone)) {}

bool CarriedLayer::translateToPlace(const PosedMob& mob, PoseStack& poses) const {
    const Pose& pose = mob.model.pose();
    if (!pose.isVisible(bone_)) {
        return false;
    }
    poses.mulPose(locator_ ? pose.matrixOf(*locator_) : pose.matrixOf(bone_));
    poses.mulPose(transform_);
    return true;
}

void CarriedLayer::render(const PosedMob& mob, const RenderContext& context) {
    if (block_.empty()) {
        if (!mob.state.mainHand.empty() && translateToPlace(mob, context.poses)) {
            mob.renderItem(mob.state.mainHand, ItemDisplayContext::Ground, context);
        }
    } else if (translateToPlace(mob, context.poses)) {
        context.poses.translate(glm::vec3(0.5F)); // An item is drawn about its centre.
        mob.renderItem(block_, ItemDisplayContext::None, context);
    }
}

bool CarriedLayer::translateToHeldItem(const PosedMob& mob, PoseStack& poses) const {
    return block_.empty() && translateToPlace(mob, poses);
}

} // namespace bakestone
