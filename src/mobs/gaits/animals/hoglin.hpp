#pragma once

#include "mobs/gaits/animals/quadruped.hpp"

namespace bakestone {

/// Takes quick steps with its ears flapping, and tosses its head with `MobState::attack`.
class HoglinGait : public QuadrupedGait {
public:
    explicit HoglinGait(const GaitSite& site) : QuadrupedGait(site, 1.2F) {}

    void pose(const MobFrame& mob) override {
        const SinCos step = sinCos(mob.walkPosition);
        swingLegs(-mob.walkSpeed * step.cos);
        rightEar_.zRot -= mob.walkSpeed * step.sin;
        leftEar_.zRot += mob.walkSpeed * step.sin;

        const float toss = 1.0F - std::abs(1.0F - 2.0F * zeroToOne(mob.state.attack));
        head_.xRot -= glm::radians(70.0F) * toss;
        head_.yRot += mob.netHeadYaw;
        head_.y += 5.0F * (1.0F - shrinkage()) * toss; // A shrunken baby's pivot is above its back.
    }

private:
    PartPose& rightEar_ = part("right_ear");
    PartPose& leftEar_ = part("left_ear");
};

} // namespace bakestone
