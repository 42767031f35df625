#pragma once

#include "mobs/gait_table.hpp"

namespace bakestone {

// Each of these is in the file of its name.
void addFixtureGaits(GaitTable& table);
void addProjectileGaits(GaitTable& table);
void addVehicleGaits(GaitTable& table);

/// Into model space, where +y is down.
inline void flipToModelSpace(PoseStack& poses) {
    poses.scale(-1.0F, -1.0F, 1.0F);
}

} // namespace bakestone
