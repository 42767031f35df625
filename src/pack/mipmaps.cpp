#include "pack/mipmaps.hpp"

#include "pack/pixel_rows.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace bakestone {
namespace {

/// Dims each colour as if the clear share of its pixel were black, in linear light.
void darkenByHoles(Image& image) {
    static const std::array<std::uint8_t, 256> kGreyOfAlpha = [] {
        std::array<std::uint8_t, 256> greys{};
        for (std::size_t alpha = 0; alpha < greys.size(); ++alpha) {
            greys[alpha] = static_cast<std::uint8_t>(
                std::lround(255.0 * std::pow(static_cast<double>(alpha) / 255.0, 1.0 / 2.2)));
        }
        return greys;
    }();
    for (Color& pixel : image.pixels()) {
        if (const std::uint8_t grey = kGreyOfAlpha[pixel.a]; grey != 0) {
            pixel = pixel * Color{grey, grey, grey, 255};
        }
    }
}

/// What the settings multiply the alpha that a pixel needs by. Coverage is matched at an alpha of 0.5, or of
/// 0.3 if strict, and the test is at 0.5 less the bias.
float strictnessOf(const MipmapSettings& settings) {
    const float matchedAt = settings.strategy == MipmapStrategy::StrictCutout ? 0.3F : 0.5F;
    return std::clamp(0.5F - settings.alphaCutoffBias, 0.0F, 1.0F) / matchedAt;
}

/// Makes the most opaque pixels solid and the rest clear, so that at a `strictness` of 1 about `coverage`
/// (0..1) of them are solid.
void keepCoverage(Image& image, double coverage, float strictness) {
    const auto pixels = image.pixels();
    std::array<std::uint32_t, 256> counts{};
    std::array<std::uint64_t, 4> present{}; // A bit for each alpha, the highest first: most images have few.
    for (const Color pixel : pixels) {
        ++counts[pixel.a];
        present[(255U - pixel.a) / 64] |= std::uint64_t{1} << (255U - pixel.a) % 64;
    }
    // Pixels of equal alpha go together, and stay if at least half of them are wanted.
    std::size_t lowestKept = 256;
    std::size_t highestDropped = [&]() -> std::size_t {
        auto twiceWanted = static_cast<std::uint64_t>(2.0 * coverage * static_cast<double>(pixels.size()));
        for (std::size_t word = 0; word < present.size(); ++word) {
            for (std::uint64_t bits = present[word]; bits != 0; bits &= bits - 1) {
                const std::size_t alpha = 255 - 64 * word - static_cast<std::size_t>(std::countr_zero(bits));
                if (twiceWanted < counts[alpha]) {
                    return alpha;
                }
                twiceWanted -= std::min(twiceWanted, std::uint64_t{2} * counts[alpha]);
                lowestKept = alpha;
            }
        }
        return 0;
    }();
    if (strictness != 1.0F) {
        const float between = 0.5F * static_cast<float>(highestDropped + lowestKept);
        highestDropped = static_cast<std::size_t>(std::min(between * strictness, 254.0F));
    }
    for (Color& pixel : pixels) {
        pixel.a = pixel.a > highestDropped ? 255 : 0;
    }
}

} // namespace

std::vector<Image> mipChain(Image image, std::size_t count, RenderLayer layer,
                            const MipmapSettings& settings) {
    std::vector<Image> levels;
    levels.reserve(count);
    levels.push_back(std::move(image));
    while (levels.size() < count) {
        levels.push_back(halved(levels.back()));
    }
    for (std::size_t level = count - 1; level > 0 && layer != RenderLayer::Solid; --level) {
        colourClearPixels(levels[level - 1], levels[level]);
    }
    if (layer == RenderLayer::Cutout && settings.strategy != MipmapStrategy::Mean) {
        const auto pixels = levels.front().pixels();
        const auto covered =
            std::count_if(pixels.begin(), pixels.end(), [](Color pixel) { return pixel.a != 0; });
        for (Image& level : std::span(levels).subspan(1)) {
            if (settings.strategy == MipmapStrategy::DarkCutout) {
                darkenByHoles(level);
            }
            keepCoverage(level, static_cast<double>(covered) / static_cast<double>(pixels.size()),
                         strictnessOf(settings));
        }
    }
    return levels;
}

} // namespace bakestone
