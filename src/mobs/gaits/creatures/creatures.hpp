#pragma once

#include "mobs/gait_table.hpp"

#include <algorithm>

namespace bakestone {

// Each of these is in the file of its name.
void addAxolotlGait(GaitTable& table);
void addBatGait(GaitTable& table);
void addCrawlerGaits(GaitTable& table);
void addCubeGaits(GaitTable& table);
void addDragonGait(GaitTable& table);
void addFishGaits(GaitTable& table);
void addFlierGaits(GaitTable& table);
void addFloaterGaits(GaitTable& table);
void addShulkerGait(GaitTable& table);
void addSpiritGaits(GaitTable& table);
void addSwimmerGaits(GaitTable& table);

/// From 0 at rest to 1 at any pace worth the name, for a swimmer that is not told whether it moves.
[[nodiscard]] inline float effortOf(const MobFrame& mob) {
    return std::min(4.0F * mob.walkSpeed, 1.0F);
}

/// Two parts that mirror each other across the body.
struct MirroredParts {
    PartPose& right;
    PartPose& left;

    /// By these radians on the right, and as their mirror image on the left.
    void turn(float x, float y, float z) const {
        right.xRot += x;
        right.yRot += y;
        right.zRot += z;
        left.xRot += x;
        left.yRot -= y;
        left.zRot -= z;
    }
};

} // namespace bakestone
