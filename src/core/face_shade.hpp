#pragma once

#include <bakestone/core/color.hpp>
#include <bakestone/core/direction.hpp>

#include <array>

namespace bakestone {

/// What multiplies the colour of a block's face that looks that way.
[[nodiscard]] constexpr Color shadeOf(Direction direction) {
    constexpr std::array<std::uint8_t, 6> kShades = {128, 255, 204, 204, 153, 153};
    const std::uint8_t shade = kShades[indexOf(direction)];
    return {shade, shade, shade};
}

} // namespace bakestone
