#pragma once

#include <bakestone/core/geometry.hpp>
#include <bakestone/core/texture.hpp>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>

/// Lengths are in blocks, speeds in blocks a second, and yaws in degrees as `MobState` counts them.
namespace game {

using namespace bakestone;

inline constexpr double kTickSeconds = 1.0 / kTicksPerSecond;
inline constexpr double kGravity = 22.0;
inline constexpr glm::dvec3 kUp{0.0, 1.0, 0.0};

/// As the map shows it, without its height.
[[nodiscard]] inline glm::dvec3 flat(const glm::dvec3& vector) {
    return {vector.x, 0.0, vector.z};
}

[[nodiscard]] inline double flatDistance(const glm::dvec3& from, const glm::dvec3& to) {
    return glm::length(flat(to - from));
}

/// Level and of unit length, or zero if one point is above the other.
[[nodiscard]] inline glm::dvec3 flatDirection(const glm::dvec3& from, const glm::dvec3& to) {
    const double distance = flatDistance(from, to);
    return distance > 1e-9 ? flat(to - from) / distance : glm::dvec3(0.0);
}

[[nodiscard]] inline glm::dvec3 headingOf(float yaw) {
    const double radians = glm::radians(double{yaw});
    return {-std::sin(radians), 0.0, std::cos(radians)};
}

[[nodiscard]] inline glm::dvec3 centerOf(const BlockPos& block) {
    return glm::dvec3(block) + 0.5;
}

} // namespace game
