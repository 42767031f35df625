#pragma once

#include "mobs/gaits/animals/quadruped.hpp"

namespace bakestone {

/// Hops, in the shape of 26.1 with its parts frontlegs and backlegs, or in the older one.
class RabbitGait : public QuadrupedGait {
public:
    using QuadrupedGait::QuadrupedGait;

    void pose(const MobFrame& mob) override {
        look(head_, mob);
        const std::optional<float> given = hop_.given(mob);
        const float stretch = given ? thereAndBack(*given) : stridingHop(mob);
        if (stretch <= 0.0F) {
            return;
        }
        if (!rest(backLegs_).visible) {
            rightHaunch_.xRot += glm::radians(50.0F) * stretch;
            leftHaunch_.xRot += glm::radians(50.0F) * stretch;
            rightFrontLeg_.xRot -= glm::radians(40.0F) * stretch;
            leftFrontLeg_.xRot -= glm::radians(40.0F) * stretch;
            return;
        }
        // It rises on its toes as the feet turn over, which keeps them out of the ground.
        const float kick = glm::radians(125.0F) * stretch;
        const float rise = (shape().ownBaby ? 2.5F : 5.0F * shrinkage()) * sine(std::min(kick, kQuarterTurn));
        backLegs_.xRot += kick;
        backLegs_.y -= rise;
        body_.y -= rise;
        body_.xRot += glm::radians(28.0F) * stretch;
        head_.xRot -= glm::radians(28.0F) * stretch;
        frontLegs_.xRot -= glm::radians(68.0F) * stretch;
        rightEar_.xRot -= 0.4F * stretch;
        leftEar_.xRot -= 0.4F * stretch;
    }

    /// A host that gives the hop also moves the rabbit through the air.
    void lean(const MobFrame& mob, PoseStack& poses) const override {
        if (!hop_.given(mob)) {
            poses.translate(0.0F, 0.15F * mob.state.scale * sizeOf(mob) * stridingHop(mob), 0.0F);
        }
    }

private:
    /// Two thirds of each stride is a hop, and the rest a pause.
    [[nodiscard]] static float stridingHop(const MobFrame& mob) {
        const float strides = mob.walkPosition / 12.0F;
        return std::min(1.0F, 2.5F * mob.walkSpeed) * thereAndBack(1.5F * (strides - std::floor(strides)));
    }

    PartPose& frontLegs_ = part("frontlegs");
    PartPose& backLegs_ = part("backlegs");
    PartPose& rightHaunch_ = part("right_haunch");
    PartPose& leftHaunch_ = part("left_haunch");
    PartPose& rightEar_ = part("right_ear");
    PartPose& leftEar_ = part("left_ear");
    GaitNumber hop_ = number("hop");
};

} // namespace bakestone
