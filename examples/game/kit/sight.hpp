#pragma once

#include "game/kit/units.hpp"

#include <bakestone/terrain/terrain.hpp>

#include <optional>

namespace game {

/// The first solid block on the way from one point to another. Reeds and water hide nothing.
[[nodiscard]] inline std::optional<BlockHit> blockBetween(const Terrain& terrain, const glm::dvec3& from,
                                                          const glm::dvec3& to) {
    const double distance = glm::distance(from, to);
    if (distance == 0.0) {
        return std::nullopt;
    }
    return terrain.raycast({from, (to - from) / distance}, distance, FluidPicking::Ignore,
                           PlantPicking::Ignore);
}

} // namespace game
