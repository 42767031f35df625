#include "scene/entities/map_picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace bakestone {
namespace {

/// From colour 1.
constexpr std::array<std::uint32_t, 61> kMapColors = {
    0x7FB238, 0xF7E9A3, 0xC7C7C7, 0xFF0000, 0xA0A0FF, 0xA7A7A7, 0x007C00, 0xFFFFFF, 0xA4A8B8,
    0x976D4D, 0x707070, 0x4040FF, 0x8F7748, 0xFFFCF5, 0xD87F33, 0xB24CD8, 0x6699D8, 0xE5E533,
    0x7FCC19, 0xF27FA5, 0x4C4C4C, 0x999999, 0x4C7F99, 0x7F3FB2, 0x334CB2, 0x664C33, 0x667F33,
    0x993333, 0x191919, 0xFAEE4D, 0x5CDBD5, 0x4A80FF, 0x00D93A, 0x815631, 0x700200, 0xD1B1A1,
    0x9F5224, 0x95576C, 0x706C8A, 0xBA8524, 0x677535, 0xA04D4E, 0x392923, 0x876B62, 0x575C5C,
    0x7A4958, 0x4C3E5C, 0x4C3223, 0x4C522A, 0x8E3C2E, 0x251610, 0xBD3031, 0x943F61, 0x5C191D,
    0x167E86, 0x3A8E8C, 0x562C3E, 0x14B485, 0x646464, 0xD8AF93, 0x7FA796};
constexpr std::array<unsigned, 4> kMapShades = {180, 220, 255, 135};

Color mapColorOf(std::uint8_t saved) {
    const std::size_t number = saved >> 2U;
    if (number == 0 || number > kMapColors.size()) {
        return kTransparent;
    }
    const Color color = Color::fromRgb(kMapColors[number - 1]);
    const auto shade = [&](unsigned channel) {
        return static_cast<std::uint8_t>(channel * kMapShades[saved & 3U] / 255);
    };
    return {shade(color.r), shade(color.g), shade(color.b)};
}

} // namespace

Result<Image> mapPicture(const MapColors& colors) {
    Image picture(kMapSide, kMapSide);
    if (colors.size() != picture.pixels().size()) {
        return fail("", fmt::format("it has {} colours, not {}", colors.size(), picture.pixels().size()));
    }
    std::ranges::transform(colors, picture.pixels().begin(), mapColorOf);
    return picture;
}

} // namespace bakestone
