#pragma once

#include "game/kit/units.hpp"

#include <algorithm>

namespace game {

/// The streak of a shot that has been decided already. It flies from the muzzle and runs into the place where
/// the shot ended, be that a hit or the gun's range, unless its lifetime is over first.
struct Tracer {
    static constexpr double kSpeed = 52.0;
    static constexpr double kLength = 2.2;
    static constexpr double kLifetime = 0.4;

    Ray ray;
    double distance = 0.0;
    double age = 0.0; ///< In seconds.

    [[nodiscard]] glm::dvec3 head() const { return ray.at(std::min(age * kSpeed, distance)); }
    [[nodiscard]] glm::dvec3 tail() const {
        return ray.at(std::clamp(age * kSpeed - kLength, 0.0, distance));
    }
    [[nodiscard]] bool done() const { return age >= kLifetime || age * kSpeed - kLength >= distance; }
};

} // namespace game
