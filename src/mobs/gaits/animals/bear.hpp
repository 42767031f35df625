#pragma once

#include "mobs/gaits/animals/quadruped.hpp"

namespace bakestone {

/// Rears on its hind legs, as a polar bear does.
class BearGait : public QuadrupedGait {
public:
    using QuadrupedGait::QuadrupedGait;

    void pose(const MobFrame& mob) override {
        QuadrupedGait::pose(mob);
        if (const float rear = zeroToOne(rear_(mob)); rear > 0.0F) {
            rise(rear * rear);
        }
    }

private:
    void rise(float amount) {
        const float tilt = -0.35F * kHalfTurn * amount;
        if (shape().ownBaby) {
            const SideHinge hips(rest(rightHindLeg_).position(), tilt);
            for (PartPose* carried : {&body_, &head_, &rightFrontLeg_, &leftFrontLeg_}) {
                hips.carry(*carried);
            }
            nudge(head_, -2.5F * amount, 0.5F * amount);
        } else {
            const float far = amount * shrinkage();
            body_.y += 2.0F * far;
            nudge(head_, -24.0F * far, 13.0F * far);
            nudge(rightFrontLeg_, -20.0F * far, 4.0F * far);
            nudge(leftFrontLeg_, -20.0F * far, 4.0F * far);
        }
        body_.xRot += tilt;
        head_.xRot += 0.15F * kHalfTurn * amount;
        rightFrontLeg_.xRot -= 0.45F * kHalfTurn * amount;
        leftFrontLeg_.xRot -= 0.45F * kHalfTurn * amount;
    }

    GaitNumber rear_ = number("rear");
};

} // namespace bakestone
