#pragma once

#include "mobs/gait.hpp"

namespace bakestone {

/// The parts of whatever stands on two legs, and the moves that such gaits are made of. It reads no values.
class BipedGait : public Gait {
public:
    using Gait::Gait;

protected:
    /// `stride` is how far the right leg would swing at `legSwing` 1; the arms go against the legs.
    void walk(float stride, float legSwing);
    /// The legs overlap, and without this their sides would fight for depth.
    void splayLegs();
    void sit();

    /// What that arm does with an item. `loaded` is how far a crossbow's string is drawn, 0..1.
    void hold(Arm side, ArmPose armPose, float loaded = 0.0F);
    [[nodiscard]] static bool takesBothArms(ArmPose armPose) {
        return armPose == ArmPose::Bow || armPose == ArmPose::Crossbow || armPose == ArmPose::LoadCrossbow;
    }

    /// Twists the body and chops with the main arm, while the mob attacks.
    void strike(const MobFrame& mob);
    /// Holds an arm out in front, `xRot` from hanging down. An attack brings it down if `attackSwing` is 1,
    /// and up if it is -1.
    void reach(Arm side, const MobFrame& mob, float xRot, float attackSwing);
    void crouch(float size);
    /// The slow sway of the arms.
    void breathe(float age);

    [[nodiscard]] PartPose& arm(Arm side) { return side == Arm::Right ? rightArm_ : leftArm_; }

    PartPose& head_ = part("head");
    PartPose& body_ = part("body");
    PartPose& rightArm_ = part("right_arm");
    PartPose& leftArm_ = part("left_arm");
    PartPose& rightLeg_ = part("right_leg");
    PartPose& leftLeg_ = part("left_leg");
};

/// `value` within 0..`period`, for a motion that repeats.
[[nodiscard]] inline float placeInCycle(float value, float period) {
    return value - period * std::floor(value / period);
}

/// From `value` towards `target`, by a weight from 0 to 1.
inline void blendTowards(float& value, float target, float weight) {
    value += (target - value) * weight;
}

} // namespace bakestone
