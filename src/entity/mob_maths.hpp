#pragma once

#include <bakestone/entity/rig.hpp>

#include <glm/mat4x4.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>
#include <numbers>

namespace bakestone {

inline constexpr float kHalfTurn = std::numbers::pi_v<float>;
inline constexpr float kQuarterTurn = kHalfTurn / 2.0F;

/// Where the feet of a rig are in its model space, in pixels.
inline constexpr float kGroundLevel = 24.0F;

/// 1 for the right arm and -1 for the left.
[[nodiscard]] constexpr float signOf(Arm arm) {
    return arm == Arm::Right ? 1.0F : -1.0F;
}

[[nodiscard]] constexpr Arm otherArm(Arm arm) {
    return arm == Arm::Right ? Arm::Left : Arm::Right;
}

[[nodiscard]] inline bool isFinite(const glm::mat4& matrix) {
    const glm::vec4 sum = matrix[0] + matrix[1] + matrix[2] + matrix[3];
    return std::isfinite(sum.x + sum.y + sum.z);
}

} // namespace bakestone
