#include "mobs/gaits/animals/quadruped.hpp"

#include <bakestone/entity/mobs.hpp>

namespace bakestone {

QuadrupedRenderer::QuadrupedRenderer(const Assets& assets, const Rig& rig, float shadowRadius, float legSwing)
    : LivingEntityRenderer(assets, rig, shadowRadius),
      gait_(std::make_shared<QuadrupedGait>(GaitSite{.model = &model()}, legSwing)) {
    // The gait would pass over a leg that the host has misnamed.
    for (const char* leg : {"right_hind_leg", "left_hind_leg", "right_front_leg", "left_front_leg"}) {
        (void)part(leg);
    }
    addLayer<HeadItemLayer>(rig.skeleton(), part("head").id());
}

void QuadrupedRenderer::setupAnim(const MobFrame& mob) {
    gait_->pose(mob);
}

} // namespace bakestone
