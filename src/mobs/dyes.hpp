#pragma once

#include <bakestone/core/color.hpp>

#include <array>
#include <cstddef>

namespace bakestone {

inline constexpr std::size_t kDyeCount = 16;

/// `dye` is the game's number for it, from white to black.
[[nodiscard]] constexpr Color dyeColor(std::size_t dye) {
    constexpr std::array<std::uint32_t, kDyeCount> kColors{
        0xF9FFFE, 0xF9801D, 0xC74EBD, 0x3AB3DA, 0xFED83D, 0x80C71F, 0xF38BAA, 0x474F52,
        0x9D9D97, 0x169C9C, 0x8932B8, 0x3C44AA, 0x835432, 0x5E7C16, 0xB02E26, 0x1D1D21};
    return Color::fromRgb(kColors.at(dye));
}

/// A sheep's wool is duller than its dye.
[[nodiscard]] constexpr Color woolColor(std::size_t dye) {
    const Color full = dyeColor(dye);
    const auto dulled = [](unsigned channel) { return static_cast<std::uint8_t>(channel * 3 / 4); };
    return dye == 0 ? Color::fromRgb(0xE6E6E6) : Color{dulled(full.r), dulled(full.g), dulled(full.b)};
}

} // namespace bakestone
