#pragma once

#include "mobs/gaits/animals/quadruped.hpp"

namespace bakestone {

/// Lowers its head to ram.
class GoatGait : public QuadrupedGait {
public:
    using QuadrupedGait::QuadrupedGait;

    void pose(const MobFrame& mob) override {
        QuadrupedGait::pose(mob);
        if (shape().ownBaby) {
            pitchTo(head_, kHalfTurn / 8.0F - mob.pitch);
        }
        head_.xRot += zeroToOne(ram_(mob)) * glm::radians(30.0F);
    }

private:
    GaitNumber ram_ = number("ram");
};

} // namespace bakestone
