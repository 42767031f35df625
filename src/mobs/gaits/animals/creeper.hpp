#pragma once

#include "mobs/gaits/animals/quadruped.hpp"

#include <algorithm>
#include <cmath>

namespace bakestone {

/// Leads with the other pair of legs, and swells and flashes with `MobState::swell`.
class CreeperGait : public QuadrupedGait {
public:
    explicit CreeperGait(const GaitSite& site) : QuadrupedGait(site, -1.4F) {}

    void lean(const MobFrame& mob, PoseStack& poses) const override {
        const float swell = mob.state.swell;
        if (swell == 0.0F) {
            return;
        }
        const float shiver = 1.0F + 0.01F * swell * std::sin(100.0F * swell);
        const float bulge = std::pow(std::clamp(swell, 0.0F, 1.0F), 4.0F);
        const float girth = (1.0F + 0.4F * bulge) * shiver;
        poses.scale(girth, (1.0F + 0.1F * bulge) / shiver, girth);
    }

    [[nodiscard]] float whiteOverlay(const MobFrame& mob) const override {
        const float swell = mob.state.swell;
        const bool lit = swell > 0.0F && std::fmod(10.0F * swell, 2.0F) >= 1.0F;
        return lit ? std::clamp(swell, 0.5F, 1.0F) : 0.0F;
    }
};

} // namespace bakestone
