#pragma once

#include "game/kit/sight.hpp"

#include <optional>

namespace game {

/// A thrown bottle. It takes as long to land from any distance, which is the time that there is to dodge.
struct Potion {
    static constexpr int kFlightTicks = 22;
    static constexpr double kSplashRadius = 1.7;
    static constexpr int kSplashDamage = 16;

    glm::dvec3 start{0.0};
    glm::dvec3 target{0.0};
    int age = 0; ///< In ticks.

    /// On the parabola from `start` to `target`.
    [[nodiscard]] glm::dvec3 positionAt(double ticks) const {
        const double rise = kGravity / 2.0 * ticks * (kFlightTicks - ticks) * kTickSeconds * kTickSeconds;
        return glm::mix(start, target, ticks / kFlightTicks) + kUp * rise;
    }

    /// Flies on, and gives the place where it bursts if that is in this tick.
    std::optional<glm::dvec3> tick(const Terrain& terrain) {
        const glm::dvec3 from = positionAt(age);

        if (const auto hit = blockBetween(terrain, from, positionAt(++age))) {
            return hit->point;
        }
        return age >= kFlightTicks ? std::optional(target) : std::nullopt;
    }
};

} // namespace game
