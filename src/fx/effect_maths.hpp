#pragma once

#include <bakestone/core/color.hpp>

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <cmath>
#include <cstdint>

namespace bakestone {

/// Into 0..1, with NaN as 0.
[[nodiscard]] inline float saturated(float value) {
    return value > 0.0F ? (value < 1.0F ? value : 1.0F) : 0.0F;
}

[[nodiscard]] inline Color mixedColor(Color from, Color to, float share) {
    const auto mix = [share = saturated(share)](float a, float b) {
        return static_cast<std::uint8_t>(std::lround(a + (b - a) * share));
    };
    return {mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b), mix(from.a, to.a)};
}

[[nodiscard]] inline Color fadedColor(Color color, float opacity) {
    return color.withAlpha(static_cast<std::uint8_t>(static_cast<float>(color.a) * saturated(opacity)));
}

/// Two unit vectors at right angles to each other and to `unit`.
[[nodiscard]] inline std::array<glm::vec3, 2> axesAcross(const glm::vec3& unit) {
    const glm::vec3 other =
        std::abs(unit.y) < 0.9F ? glm::vec3(0.0F, 1.0F, 0.0F) : glm::vec3(1.0F, 0.0F, 0.0F);
    const glm::vec3 first = glm::normalize(glm::cross(unit, other));
    return {first, glm::cross(unit, first)};
}

} // namespace bakestone
