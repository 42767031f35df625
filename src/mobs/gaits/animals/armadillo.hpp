#pragma once

#include "mobs/gaits/animals/quadruped.hpp"

namespace bakestone {

/// Scurries, and draws in its head when its file has rolled it into a ball.
class ArmadilloGait : public QuadrupedGait {
public:
    explicit ArmadilloGait(const GaitSite& site) : QuadrupedGait(site, glm::radians(50.0F)) {}

    void pose(const MobFrame& mob) override {
        if (rolledUp_(mob)) {
            rollUp(zeroToOne(peek_(mob)));
            return;
        }
        lookWithin(head_, mob, 32.5F, 22.5F, 25.0F);
        const WalkLoop walk(mob, 1.46F, 16.5F, 2.5F);
        swingLegs(walk.weight * cosine(walk.phase));
        body_.zRot += walk.sway(5.0F);
        head_.zRot -= walk.sway(3.0F);
        tail_.yRot += walk.sway(12.0F);
    }

private:
    void rollUp(float peek) {
        head_.visible = head_.visible && peek > 0.0F;
        head_.z += shape().ownBaby ? 4.0F - 3.5F * peek : 3.0F - 2.3F * peek;
        // They are inside the shell, and would fight its underside for depth.
        rightFrontLeg_.y -= 0.1F;
        leftFrontLeg_.y -= 0.1F;
    }

    PartPose& tail_ = part("tail");
    GaitFlag rolledUp_ = flag("rolled");
    GaitNumber peek_ = number("peek");
};

} // namespace bakestone
