#pragma once

#include "mobs/gaits/animals/quadruped.hpp"

namespace bakestone {

/// Sits, curls up to sleep, and stalks when `MobState::crouching`.
class FoxGait : public QuadrupedGait {
public:
    using QuadrupedGait::QuadrupedGait;

    void pose(const MobFrame& mob) override {
        if (sleeping_(mob)) {
            trot(mob);
            sleep(mob);
            return;
        }
        look(head_, mob);
        head_.zRot += 0.11F * kHalfTurn * beg_(mob);
        if (!sitting_(mob)) {
            trot(mob);
            if (mob.state.crouching) {
                crouch(mob);
            }
        } else if (shape().ownBaby) {
            sitLikeAPup();
            tail_.xRot += 0.9F;
        } else {
            sit(shrinkage());
        }
    }

private:
    void sit(float size) {
        nudge(body_, -7.0F * size, 3.0F * size);
        pitchTo(body_, kHalfTurn / 6.0F);
        tail_.z -= 1.0F;
        pitchTo(tail_, kHalfTurn / 4.0F);
        nudge(head_, -6.5F * size + 2.0F * (1.0F - size), 2.75F * size); // A cub's big head needs less lift.
        for (PartPose* leg : {&rightHindLeg_, &leftHindLeg_}) {
            nudge(*leg, 4.0F * size, -0.25F * size);
            leg->xRot -= 1.309F;
        }
        rightFrontLeg_.xRot -= 0.2618F;
        leftFrontLeg_.xRot -= 0.2618F;
    }

    /// Its file hides its legs.
    void sleep(const MobFrame& mob) {
        head_.zRot += cosine(0.027F * mob.age) / 22.0F;
        if (shape().ownBaby) {
            body_.y += 2.0F;
            nudge(head_, 2.9F, -1.0F);
            head_.yRot -= 1.1F;
            tail_.x += 1.5F;
            tail_.y += 0.9F;
            tail_.yRot += 2.0F;
        } else {
            const float size = shrinkage();
            body_.y += 5.0F * size;
            body_.zRot -= kQuarterTurn;
            pitchTo(tail_, -2.618F);
            head_.x += 2.0F * size;
            head_.y += 2.99F * rest(head_).yScale;
            head_.yRot -= 2.0944F;
        }
    }

    void crouch(const MobFrame& mob) {
        const float drop = shape().ownBaby ? 1.0F : 3.0F * shrinkage();
        const float quiver = 0.01F * cosine(mob.age);
        body_.y += drop;
        head_.y += drop;
        body_.xRot += 0.1F;
        body_.yRot += quiver;
        rightHindLeg_.zRot += quiver;
        leftHindLeg_.zRot += quiver;
    }

    PartPose& tail_ = part("tail");
    GaitFlag sitting_ = flag("sitting");
    GaitFlag sleeping_ = flag("sleeping");
    GaitNumber beg_ = number("beg");
};

} // namespace bakestone
