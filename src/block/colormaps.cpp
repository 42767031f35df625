#include "block/colormaps.hpp"

#include "pack/pack_stack.hpp"

#include <algorithm>

namespace bakestone {
namespace {

struct ClimateSource {
    std::string_view picture;
    Color plain; ///< With no world, or no picture.
};

/// By `Tint::Source`.
constexpr std::array<ClimateSource, 5> kClimateSources = {{{"", kWhite},
                                                           {"colormap/grass", Color::fromRgb(0x7CBD6B)},
                                                           {"colormap/foliage", Color::fromRgb(0x48B518)},
                                                           {"colormap/dry_foliage", Color::fromRgb(0x5C3C32)},
                                                           {"", Color::fromRgb(0x3F76E4)}}};

/// Into 0..1, with NaN as 0.
double unitClimate(float value) {
    return value > 0.0F ? std::min<double>(value, 1.0) : 0.0;
}

} // namespace

Color Colormaps::colorAt(Tint::Source source, float temperature, float downfall) {
    const ClimateSource& climate = kClimateSources[static_cast<std::size_t>(source)];
    Map& map = maps_[static_cast<std::size_t>(source)];
    std::call_once(map.read, [&] {
        if (const PackEntry* entry = packs_.find(ResourceId(climate.picture).file("textures", ".png"))) {
            if (auto image = packs_.readImage(*entry)) {
                map.image = std::move(*image);
            } else {
                packs_.diagnostics().add(image.error());
            }
        }
    });
    if (map.image.empty()) {
        return climate.plain;
    }
    const double warmth = unitClimate(temperature);
    const auto x = static_cast<int>(255.0 * (1.0 - warmth));
    const auto y = static_cast<int>(255.0 * (1.0 - warmth * unitClimate(downfall)));
    return map.image.at(x * map.image.width() / 256, y * map.image.height() / 256).withAlpha(255);
}

Tint Colormaps::completed(const Tint& tint) {
    if (tint.source == Tint::Source::Constant) {
        return tint;
    }
    const Color plain = kClimateSources[static_cast<std::size_t>(tint.source)].plain;
    return {.source = tint.source,
            .color = colorAt(tint.source, 0.8F, 0.4F),
            .withoutWorld = tint.source == Tint::Source::Grass ? colorAt(tint.source, 0.5F, 1.0F) : plain};
}

} // namespace bakestone
