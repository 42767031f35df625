#pragma once

#include "mobs/gaits/animals/quadruped.hpp"

namespace bakestone {

/// A wolf: it wags a tail that shows its mood, sits, begs and shakes off water.
class CanineGait : public QuadrupedGait {
public:
    using QuadrupedGait::QuadrupedGait;

    void pose(const MobFrame& mob) override {
        look(head_, mob);
        const bool angry = mob.state.aggressive || angry_(mob);
        const bool sitting = sitting_(mob);
        // A hanging tail would go into the ground that it sits on.
        const float mood = std::max(angry ? 1.5394F : calmTail(mob), sitting ? 1.4F : 0.0F);
        pitchTo(tail_, tailAngle_.given(mob).value_or(mood));
        if (!angry) {
            tail_.yRot += legSwing() * mob.stride();
        }

        if (!sitting) {
            trot(mob);
        } else if (shape().ownBaby) {
            sitLikeAPup().carry(tail_);
            tail_.y -= 1.0F;
        } else {
            sit(shrinkage());
        }

        const float beg = beg_(mob);
        const float shake = shakeOff_(mob);
        if (beg != 0.0F || shake > 0.0F) {
            // A pup has no inner parts for its head and tail to roll on.
            const bool jointed = rest(realHead_).visible;
            (jointed ? realHead_ : head_).zRot += 0.15F * kHalfTurn * beg + shakeRoll(shake, 0.0F);
            upperBody_.zRot += shakeRoll(shake, 0.08F);
            body_.zRot += shakeRoll(shake, 0.16F);
            (jointed ? realTail_ : tail_).zRot += shakeRoll(shake, 0.2F);
        }
    }

private:
    [[nodiscard]] float calmTail(const MobFrame& mob) const {
        return kHalfTurn * (tame_(mob) ? 0.15F + 0.4F * zeroToOne(health_(mob)) : 0.2F);
    }

    /// The shake runs from head to tail.
    [[nodiscard]] static float shakeRoll(float progress, float lag) {
        const float along = kHalfTurn * zeroToOne((2.0F * progress - lag) / 1.8F);
        return 0.15F * kHalfTurn * sine(along) * sine(11.0F * along);
    }

    void sit(float size) {
        nudge(body_, 4.0F * size, -2.0F * size);
        pitchTo(body_, kHalfTurn / 4.0F);
        upperBody_.y += 2.0F * size;
        pitchTo(upperBody_, 1.2566F);
        nudge(tail_, 9.0F * size, -2.0F * size);
        for (PartPose* leg : {&rightHindLeg_, &leftHindLeg_}) {
            nudge(*leg, 6.7F * size, -5.0F * size);
            leg->xRot += 1.5F * kHalfTurn;
        }
        for (PartPose* leg : {&rightFrontLeg_, &leftFrontLeg_}) {
            leg->y += size;
            leg->xRot += 5.8119F;
        }
        // Off the plane of the hind legs, which they cross.
        rightFrontLeg_.x += 0.01F * size;
        leftFrontLeg_.x -= 0.01F * size;
    }

    PartPose& realHead_ = part("real_head");
    PartPose& upperBody_ = part("upper_body");
    PartPose& tail_ = part("tail");
    PartPose& realTail_ = part("real_tail");
    GaitFlag sitting_ = flag("sitting");
    GaitFlag tame_ = flag("tame");
    GaitFlag angry_ = flag("angry");
    GaitNumber health_ = number("health", 1.0F);
    GaitNumber tailAngle_ = number("tail", kHalfTurn / 5.0F, 0.0F, 2.0F);
    GaitNumber beg_ = number("beg");
    GaitNumber shakeOff_ = number("shake_off");
};

} // namespace bakestone
