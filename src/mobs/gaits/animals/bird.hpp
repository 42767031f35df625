#pragma once

#include "mobs/gaits/animals/posing.hpp"

namespace bakestone {

/// The game's wingbeat in the air, in radians a tick.
inline constexpr float kBirdWingbeat = 1.8F;

/// A chicken: it struts, and flaps as it falls.
class BirdGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        look(head_, mob);
        const float swing = 1.4F * mob.stride();
        rightLeg_.xRot += swing;
        leftLeg_.xRot -= swing;
        if (const float strength = flapSpeed_(mob); strength > 0.0F) {
            const float lift = strength * (1.0F + sine(flap_.given(mob).value_or(kBirdWingbeat * mob.age)));
            // A chick's wings stand straight out, so they beat about that line.
            const float flap = shape().ownBaby ? lift - strength : lift;
            rightWing_.zRot += flap;
            leftWing_.zRot -= flap;
        }
    }

private:
    PartPose& head_ = part("head");
    PartPose& rightLeg_ = part("right_leg");
    PartPose& leftLeg_ = part("left_leg");
    PartPose& rightWing_ = part("right_wing");
    PartPose& leftWing_ = part("left_wing");
    GaitNumber flapSpeed_ = number("flap_speed");
    GaitNumber flap_ = number("flap", 0.0F, 0.0F, 2.0F * kHalfTurn);
};

} // namespace bakestone
