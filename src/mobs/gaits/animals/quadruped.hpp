#pragma once

#include "mobs/gaits/animals/posing.hpp"

namespace bakestone {

/// Trots on four legs and turns its head. Most of the other animals build on it.
class QuadrupedGait : public Gait {
public:
    /// `legSwing` is the default of that setting: how far the right hind leg turns at a run, in radians.
    explicit QuadrupedGait(const GaitSite& site, float legSwing = 1.4F)
        : Gait(site), legSwing_(setting("leg_swing", legSwing)) {}

    void pose(const MobFrame& mob) override {
        look(head_, mob);
        trot(mob);
    }

protected:
    [[nodiscard]] float legSwing() const { return legSwing_; }

    void trot(const MobFrame& mob) { swingLegs(mob.stride()); }

    /// Diagonal pairs move together. `stride` is from -1 to 1.
    void swingLegs(float stride) {
        const float swing = legSwing_ * stride;
        rightHindLeg_.xRot += swing;
        leftFrontLeg_.xRot += swing;
        leftHindLeg_.xRot -= swing;
        rightFrontLeg_.xRot -= swing;
    }

    /// Takes a part from its resting pitch to this one, and keeps whatever a clip has added.
    void pitchTo(PartPose& limb, float radians, float weight = 1.0F) const {
        limb.xRot += weight * (radians - rest(limb).xRot);
    }

    /// Sits a short-legged baby of its own shape on its rump. The hinge that it turned about is for its tail.
    SideHinge sitLikeAPup() {
        const PartPose& shoulder = rest(rightFrontLeg_);
        const SideHinge hinge(shoulder.position(), -0.6F);
        hinge.turn(body_);
        hinge.carry(head_);
        head_.y -= 1.0F;
        body_.y -= 1.0F;
        for (PartPose* leg : {&rightFrontLeg_, &leftFrontLeg_}) {
            nudge(*leg, -1.5F, 0.5F); // And stretched, to reach the raised chest.
            leg->yScale *= 1.0F + 1.5F / std::max(kGroundLevel - shoulder.y, 1.0F);
        }
        for (PartPose* leg : {&rightHindLeg_, &leftHindLeg_}) {
            const float side = std::copysign(1.0F, leg->x);
            leg->x += 0.8F * side;
            nudge(*leg, kGroundLevel - 1.0F - rest(*leg).y, -1.0F);
            leg->xRot -= kQuarterTurn;
            leg->yRot -= 0.3F * side;
        }
        return hinge;
    }

    /// What an adult's distances are multiplied by in a shrunken baby. It is 1 in any other shape.
    [[nodiscard]] float shrinkage() const { return rest(body_).zScale; }

    PartPose& head_ = part("head");
    PartPose& body_ = part("body");
    PartPose& rightHindLeg_ = part("right_hind_leg");
    PartPose& leftHindLeg_ = part("left_hind_leg");
    PartPose& rightFrontLeg_ = part("right_front_leg");
    PartPose& leftFrontLeg_ = part("left_front_leg");

private:
    float legSwing_;
};

} // namespace bakestone
