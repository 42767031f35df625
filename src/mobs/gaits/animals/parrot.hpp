#pragma once

#include "mobs/gaits/animals/bird.hpp"

namespace bakestone {

/// Walks, flies, sits and dances.
class ParrotGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        const auto stance = stance_.as<Stance>(mob);
        if (stance == Stance::Dancing) {
            dance(mob);
            return;
        }
        look(head_, mob);
        if (sitting_(mob)) {
            move(0.0F, 1.9F, 1.9F);
            spreadWings(0.0F);
            tail_.xRot += kHalfTurn / 6.0F;
            pitchLegs(-kQuarterTurn, 0.0F);
            return;
        }
        const bool flying = stance == Stance::Flying;
        const float flap = flap_.given(mob).value_or(flying ? 1.0F + sine(kBirdWingbeat * mob.age) : 0.0F);
        const float stride = mob.stride();
        move(0.0F, 0.3F * flap, 0.3F * flap);
        spreadWings(flap);
        tail_.xRot += 0.3F * stride;
        pitchLegs(flying ? 0.6981F : 0.0F, flying ? 0.0F : 1.4F * stride);
    }

private:
    enum class Stance : std::uint8_t { Standing, Flying, Dancing };

    void move(float aside, float down, float legsDown) {
        for (PartPose* upper : {&head_, &body_, &tail_, &rightWing_, &leftWing_}) {
            upper->x += aside;
            upper->y += down;
        }
        rightLeg_.y += legsDown;
        leftLeg_.y += legsDown;
    }

    void spreadWings(float flap) {
        rightWing_.zRot += 0.0873F + flap;
        leftWing_.zRot -= 0.0873F + flap;
    }

    void pitchLegs(float both, float apart) {
        rightLeg_.xRot += both - apart;
        leftLeg_.xRot += both + apart;
    }

    void dance(const MobFrame& mob) {
        const SinCos beat = sinCos(mob.age);
        move(0.8F * beat.cos, 0.4F + 0.6F * beat.sin, 0.0F);
        spreadWings(0.0F);
        head_.zRot += 0.4F * beat.sin;
    }

    PartPose& head_ = part("head");
    PartPose& body_ = part("body");
    PartPose& tail_ = part("tail");
    PartPose& rightLeg_ = part("right_leg");
    PartPose& leftLeg_ = part("left_leg");
    PartPose& rightWing_ = part("right_wing");
    PartPose& leftWing_ = part("left_wing");
    GaitChoice stance_ = choice("stance", {"standing", "flying", "dancing"});
    GaitFlag sitting_ = flag("sitting");
    GaitNumber flap_ = number("flap", 0.0F, 0.0F, 2.0F);
};

} // namespace bakestone
