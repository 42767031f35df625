#pragma once

#include "mobs/gaits/animals/quadruped.hpp"

namespace bakestone {

/// Lunges and bites with `MobState::attack`, roars, and reels when it is stunned.
class RavagerGait : public QuadrupedGait {
public:
    explicit RavagerGait(const GaitSite& site) : QuadrupedGait(site, 0.4F) {}

    void pose(const MobFrame& mob) override {
        QuadrupedGait::pose(mob);
        const float lunge = thereAndBack(mob.state.attack);
        neck_.z -= 10.0F * lunge * lunge;
        mouth_.xRot += 0.01F * kHalfTurn + std::max(0.9F * lunge, 1.1F * zeroToOne(roar_(mob)));
        if (stunned_(mob)) {
            neck_.x += 2.0F * sine(0.25F * mob.age);
            neck_.xRot += 0.2F;
            mouth_.xRot += 0.12F;
        }
    }

private:
    PartPose& neck_ = part("neck");
    PartPose& mouth_ = part("mouth");
    GaitNumber roar_ = number("roar");
    GaitFlag stunned_ = flag("stunned");
};

} // namespace bakestone
