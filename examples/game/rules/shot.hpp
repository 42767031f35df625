#pragma once

#include "game/rules/actor.hpp"

#include <optional>
#include <span>

namespace game {

/// What one ray decided. The tracer that shows it has no say.
struct Shot {
    Ray ray;
    double distance = 0.0;   ///< To what it struck, or else its range.
    Actor* victim = nullptr; ///< At most one of these is set.
    std::optional<BlockHit> block;

    [[nodiscard]] glm::dvec3 end() const { return ray.at(distance); }
};

/// Finds the first solid block, water or living target on the ray. Targets count as a little larger than they
/// are, and much taller, since the player cannot aim up or down.
[[nodiscard]] Shot traceShot(const Ray& ray, double range, const Terrain& terrain,
                             std::span<Actor* const> targets);

} // namespace game
