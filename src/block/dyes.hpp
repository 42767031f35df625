#pragma once

#include <bakestone/block/item.hpp>
#include <bakestone/core/color.hpp>

#include <array>
#include <optional>
#include <string_view>

namespace bakestone {

struct Dye {
    std::string_view name;
    Color color; ///< Of cloth, collars and beams.
    Color text;  ///< Of the letters on a sign.

    /// Wool takes a dye darker, but for white.
    [[nodiscard]] constexpr Color onWool() const {
        const auto darker = [](unsigned channel) { return static_cast<std::uint8_t>(channel * 3 / 4); };
        return name == "white" ? Color::fromRgb(0xE6E6E6)
                               : Color{darker(color.r), darker(color.g), darker(color.b)};
    }
};

/// By the game's numbers.
inline constexpr std::array<Dye, 16> kDyes = {{
    {"white", Color::fromRgb(0xF9FFFE), Color::fromRgb(0xFFFFFF)},
    {"orange", Color::fromRgb(0xF9801D), Color::fromRgb(0xFF681F)},
    {"magenta", Color::fromRgb(0xC74EBD), Color::fromRgb(0xFF00FF)},
    {"light_blue", Color::fromRgb(0x3AB3DA), Color::fromRgb(0x9AC0CD)},
    {"yellow", Color::fromRgb(0xFED83D), Color::fromRgb(0xFFFF00)},
    {"lime", Color::fromRgb(0x80C71F), Color::fromRgb(0xBFFF00)},
    {"pink", Color::fromRgb(0xF38BAA), Color::fromRgb(0xFF69B4)},
    {"gray", Color::fromRgb(0x474F52), Color::fromRgb(0x808080)},
    {"light_gray", Color::fromRgb(0x9D9D97), Color::fromRgb(0xD3D3D3)},
    {"cyan", Color::fromRgb(0x169C9C), Color::fromRgb(0x00FFFF)},
    {"purple", Color::fromRgb(0x8932B8), Color::fromRgb(0xA020F0)},
    {"blue", Color::fromRgb(0x3C44AA), Color::fromRgb(0x0000FF)},
    {"brown", Color::fromRgb(0x835432), Color::fromRgb(0x8B4513)},
    {"green", Color::fromRgb(0x5E7C16), Color::fromRgb(0x00FF00)},
    {"red", Color::fromRgb(0xB02E26), Color::fromRgb(0xFF0000)},
    {"black", Color::fromRgb(0x1D1D21), Color::fromRgb(0x000000)},
}};

[[nodiscard]] constexpr const Dye& dyeOf(DyeColor color) {
    return kDyes[static_cast<std::size_t>(color)];
}

/// From a name such as "light_blue".
[[nodiscard]] constexpr std::optional<DyeColor> dyeNamed(std::string_view name) {
    for (std::size_t i = 0; i < kDyes.size(); ++i) {
        if (kDyes[i].name == name) {
            return static_cast<DyeColor>(i);
        }
    }
    return std::nullopt;
}

} // namespace bakestone
