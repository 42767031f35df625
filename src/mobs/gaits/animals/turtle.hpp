#pragma once

#include "mobs/gaits/animals/quadruped.hpp"

namespace bakestone {

/// Paddles in water, and sweeps its flippers on land.
class TurtleGait : public QuadrupedGait {
public:
    using QuadrupedGait::QuadrupedGait;

    void pose(const MobFrame& mob) override {
        QuadrupedGait::pose(mob);
        if (onLand_(mob)) {
            const float sweep = mob.walkSpeed * cosine(5.0F * mob.walkPosition);
            rightFrontLeg_.yRot -= 8.0F * sweep;
            leftFrontLeg_.yRot += 8.0F * sweep;
            rightHindLeg_.yRot -= 3.0F * sweep;
            leftHindLeg_.yRot += 3.0F * sweep;
        } else {
            // The hind flippers take the stroke in place of the trot.
            const float stroke = 0.5F * mob.walkSpeed * cosine(0.39972F * mob.walkPosition);
            const float kick = stroke - legSwing() * mob.stride();
            rightHindLeg_.xRot += kick;
            leftHindLeg_.xRot -= kick;
            rightFrontLeg_.zRot -= stroke;
            leftFrontLeg_.zRot += stroke;
        }
    }

    void lean(const MobFrame& mob, PoseStack& poses) const override {
        if (hasEgg_(mob) && !mob.state.baby) {
            poses.translate(0.0F, mob.state.scale / kPixelsPerBlock, 0.0F);
        }
    }

private:
    GaitFlag onLand_ = flag("on_land");
    GaitFlag hasEgg_ = flag("egg");
};

} // namespace bakestone
