#pragma once

#include "mobs/gaits/animals/quadruped.hpp"

namespace bakestone {

/// Plods on six legs, sniffs the air, and lies flat to dig.
class SnifferGait : public QuadrupedGait {
public:
    using QuadrupedGait::QuadrupedGait;

    void pose(const MobFrame& mob) override {
        const float dig = zeroToOne(dig_(mob));
        const float size = shape().ownBaby ? 0.4F : 1.0F;
        look(head_, mob);

        // Three feet are always down: the middle one of one side, and the outer two of the other.
        WalkLoop walk(mob, 2.0F, 9.0F, 100.0F);
        walk.weight *= 1.0F - dig;
        for (PartPose* leg : {&rightFrontLeg_, &leftMidLeg_, &rightHindLeg_}) {
            walk.step(*leg, 0.0F, 30.0F, 3.0F * size);
        }
        for (PartPose* leg : {&leftFrontLeg_, &rightMidLeg_, &leftHindLeg_}) {
            walk.step(*leg, 0.5F, 30.0F, 3.0F * size);
        }
        body_.zRot += walk.sway(2.5F);
        head_.xRot += walk.weight * glm::radians(4.5F) + walk.sway(4.5F, 2.0F);
        const float flap = walk.weight * glm::radians(8.0F) + walk.sway(8.0F, 2.0F) + 0.3F * dig;
        rightEar_.zRot += flap;
        leftEar_.zRot -= flap;

        if (sniffing_(mob)) {
            head_.xRot -= 0.25F + 0.05F * sine(0.15F * mob.age);
            head_.z += 2.5F * size; // So that no gap opens at its throat.
            nose_.yScale *= 1.25F + 0.25F * sine(0.9F * mob.age);
        }
        if (dig > 0.0F) {
            lieFlat(mob, dig, size);
        }
    }

private:
    void lieFlat(const MobFrame& mob, float dig, float size) {
        body_.y += dig * (shape().ownBaby ? 2.0F : 4.0F);
        head_.xRot += dig * (0.2F + 0.08F * sine(0.5F * mob.age));
        head_.yRot += dig * 0.15F * sine(0.25F * mob.age);
        for (PartPose* leg :
             {&rightFrontLeg_, &rightMidLeg_, &rightHindLeg_, &leftFrontLeg_, &leftMidLeg_, &leftHindLeg_}) {
            const float out = std::copysign(dig, leg->x);
            leg->x += 2.0F * size * out;
            leg->y += 5.5F * size * dig;
            leg->zRot -= kQuarterTurn * out;
        }
    }

    PartPose& rightMidLeg_ = part("right_mid_leg");
    PartPose& leftMidLeg_ = part("left_mid_leg");
    PartPose& rightEar_ = part("right_ear");
    PartPose& leftEar_ = part("left_ear");
    PartPose& nose_ = part("nose");
    GaitFlag sniffing_ = flag("sniffing");
    GaitNumber dig_ = number("dig");
};

} // namespace bakestone
