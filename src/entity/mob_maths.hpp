#pragma once

#include <bakestone/entity/rig.hpp>

#include <glm/mat4x4.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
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
    const glm::vec4 sum = (matrix[0] + matrix[1]) + (matrix[2] + matrix[3]);
    // Only a finite number gives a zero, of either sign. Two are tested at a time.
    const auto zeros = std::bit_cast<std::array<std::uint64_t, 2>>(sum * 0.0F);
    return ((zeros[0] | zeros[1]) & 0x7FFFFFFF7FFFFFFFU) == 0;
}

} // namespace bakestone
