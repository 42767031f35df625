#pragma once

#include "mobs/gait.hpp"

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
    void trot(const MobFrame& mob) { swingLegs(mob.stride()); }

    /// Diagonal pairs move together. `stride` is from -1 to 1.
    void swingLegs(float stride) {
        const float swing = legSwing_ * stride;
        rightHindLeg_.xRot += swing;
        leftFrontLeg_.xRot += swing;
        leftHindLeg_.xRot -= swing;
        rightFrontLeg_.xRot -= swing;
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
