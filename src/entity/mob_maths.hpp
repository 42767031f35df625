#pragma once

#include "core/float4.hpp"

#include <bakestone/entity/rig.hpp>

#include <glm/mat4x4.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace bakestone {

inline constexpr float kHalfTurn = std::numbers::pi_v<float>;
inline constexpr float kQuarterTurn = kHalfTurn / 2.0F;

/// Where the feet of a rig are in its model space, in pixels.
inline constexpr float kGroundLevel = 24.0F;

/// The same in blocks. The last thousandth keeps the soles clear of the ground.
inline constexpr float kModelHeight = 1.501F;

/// How far a mob has fallen over, from 0 to 1, so many ticks after it died.
[[nodiscard]] inline float fallenShareOf(float deathTime) {
    return std::min(std::sqrt(0.08F * deathTime), 1.0F);
}

/// 1 for the right arm and -1 for the left.
[[nodiscard]] constexpr float signOf(Arm arm) {
    return arm == Arm::Right ? 1.0F : -1.0F;
}

[[nodiscard]] constexpr Arm otherArm(Arm arm) {
    return arm == Arm::Right ? Arm::Left : Arm::Right;
}

[[nodiscard]] inline bool isFinite(const glm::mat4& matrix) {
    return allFinite((load4(&matrix[0]) + load4(&matrix[1])) + (load4(&matrix[2]) + load4(&matrix[3])));
}

} // namespace bakestone
