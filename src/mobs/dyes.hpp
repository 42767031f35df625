#pragma once

#include <bakestone/core/color.hpp>

#include <array>
#include <string_view>

namespace bakestone {

struct Dye {
    std::string_view name;
    Color color;

    /// Wool takes a dye darker, but for white.
    [[nodiscard]] constexpr Color onWool() const {
        const auto darker = [](unsigned channel) { return static_cast<std::uint8_t>(channel * 3 / 4); };
        return name == "white" ? Color::fromRgb(0xE6E6E6)
                               : Color{darker(color.r), darker(color.g), darker(color.b)};
    }
};

/// By the game's numbers.
inline constexpr std::array<Dye, 16> kDyes = {{
    {"white", Color::fromRgb(0xF9FFFE)},
    {"orange", Color::fromRgb(0xF9801D)},
    {"magenta", Color::fromRgb(0xC74EBD)},
    {"light_blue", Color::fromRgb(0x3AB3DA)},
    {"yellow", Color::fromRgb(0xFED83D)},
    {"lime", Color::fromRgb(0x80C71F)},
    {"pink", Color::fromRgb(0xF38BAA)},
    {"gray", Color::fromRgb(0x474F52)},
    {"light_gray", Color::fromRgb(0x9D9D97)},
    {"cyan", Color::fromRgb(0x169C9C)},
    {"purple", Color::fromRgb(0x8932B8)},
    {"blue", Color::fromRgb(0x3C44AA)},
    {"brown", Color::fromRgb(0x835432)},
    {"green", Color::fromRgb(0x5E7C16)},
    {"red", Color::fromRgb(0xB02E26)},
    {"black", Color::fromRgb(0x1D1D21)},
}};

} // namespace bakestone
