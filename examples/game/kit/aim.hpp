#pragma once

#include "game/kit/units.hpp"

#include <bakestone/core/camera.hpp>

#include <algorithm>

namespace game {

/// Where the cursor, from (0, 0) at the top left to (1, 1), points on the level plane at `height`. A cursor
/// above the horizon points far off in its direction.
[[nodiscard]] inline glm::dvec3 aimPoint(const Camera& camera, const glm::vec2& cursor, double height) {
    constexpr double kFarOff = 200.0;
    const Ray ray = camera.rayThrough(cursor);
    const double distance = ray.direction.y < 0.0 ? (height - ray.origin.y) / ray.direction.y : kFarOff;
    return flat(ray.at(std::min(distance, kFarOff))) + kUp * height;
}

/// Turns a yaw towards another, the short way round and by no more than `most` degrees.
[[nodiscard]] inline float turnTowards(float yaw, float wanted, float most) {
    return std::remainder(yaw + std::clamp(std::remainder(wanted - yaw, 360.0F), -most, most), 360.0F);
}

} // namespace game
