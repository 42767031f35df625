#pragma once

#include "mobs/gaits/animals/quadruped.hpp"

namespace bakestone {

/// Paces, with both legs of a side together, and folds its legs to sit.
class CamelGait : public QuadrupedGait {
public:
    using QuadrupedGait::QuadrupedGait;

    void pose(const MobFrame& mob) override {
        const float sit = sitting_(mob) ? 1.0F : zeroToOne(sit_(mob));
        const float size = shape().ownBaby ? 0.5F : shrinkage();
        lookWithin(head_, mob, 30.0F, 25.0F, 45.0F);

        WalkLoop walk(mob, 1.5F, 2.0F, 2.5F);
        walk.weight *= 1.0F - sit;
        walk.step(rightHindLeg_, 0.0F, 22.0F, 4.0F * size);
        walk.step(rightFrontLeg_, 0.04F, 22.0F, 4.0F * size);
        walk.step(leftHindLeg_, 0.5F, 22.0F, 4.0F * size);
        walk.step(leftFrontLeg_, 0.54F, 22.0F, 4.0F * size);
        body_.zRot += walk.sway(2.5F);
        head_.xRot += walk.sway(2.5F, 2.0F);

        const float flick =
            walk.sway(15.0F, 2.0F) + 0.6F * std::max(10.0F * sine(0.07F * mob.age) - 9.0F, 0.0F);
        rightEar_.zRot += flick;
        leftEar_.zRot -= flick;
        tail_.xRot += 0.1F + 0.2F * walk.weight;
        tail_.zRot += 0.12F * sine(0.1F * mob.age);
        if (sit > 0.0F) {
            fold(sit, size);
        }
    }

private:
    /// The legs slide under the body as it sinks, so that the feet stay on the ground.
    void fold(float sit, float size) {
        const float angle = kQuarterTurn * sit;
        const float sunk = 1.0F - cosine(angle);
        const float halfLeg = shape().ownBaby ? 1.5F : 2.5F * size;
        const float belly = rest(body_).y + (shape().ownBaby ? 4.0F : 0.0F);
        body_.y += sunk * (kGroundLevel - belly);
        tail_.xRot += sunk;

        const float drop = sunk * (kGroundLevel - halfLeg - rest(rightFrontLeg_).y);
        for (PartPose* leg : {&rightFrontLeg_, &leftFrontLeg_}) {
            nudge(*leg, drop, 12.0F * size * sit);
            leg->xRot -= angle;
            leg->yRot -= std::copysign(0.1F * sit, leg->x);
        }
        for (PartPose* leg : {&rightHindLeg_, &leftHindLeg_}) {
            nudge(*leg, drop, -14.0F * size * sit);
            leg->xRot += angle;
            leg->yRot += std::copysign(0.2F * sit, leg->x);
        }
    }

    PartPose& tail_ = part("tail");
    PartPose& rightEar_ = part("right_ear");
    PartPose& leftEar_ = part("left_ear");
    GaitFlag sitting_ = flag("sitting");
    GaitNumber sit_ = number("sit");
};

} // namespace bakestone
