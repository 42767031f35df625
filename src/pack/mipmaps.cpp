#include "pack/mipmaps.hpp"

#include "pack/sprite_image.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace bakestone {
namespace {

Color weightedMean(const std::array<Color, 4>& pixels) {
    unsigned r = 0;
    unsigned g = 0;
    unsigned b = 0;
    unsigned weight = 0;
    for (const Color pixel : pixels) {
        r += unsigned{pixel.r} * pixel.a;
        g += unsigned{pixel.g} * pixel.a;
        b += unsigned{pixel.b} * pixel.a;
        weight += pixel.a;
    }
    if (weight == 0) {
        return kTransparent;
    }
    const auto mean = [&](unsigned total) {
        return static_cast<std::uint8_t>((total + weight / 2) / weight);
    };
    // Alpha rounds up, so that a pixel with any colour in it is never clear.
    return {mean(r), mean(g), mean(b), static_cast<std::uint8_t>((weight + 3) / 4)};
}

/// Nearly always the four are equally opaque, and then two channels can be summed at a time.
Color meanOf(const std::array<Color, 4>& pixels) {
    if (pixels[0].a != pixels[1].a || pixels[0].a != pixels[2].a || pixels[0].a != pixels[3].a) {
        return weightedMean(pixels);
    }
    constexpr std::uint32_t kEveryOther = 0x00FF00FF;
    std::uint32_t even = 0x00020002;
    std::uint32_t odd = 0x00020002;
    for (const Color pixel : pixels) {
        even += std::bit_cast<std::uint32_t>(pixel) & kEveryOther;
        odd += std::bit_cast<std::uint32_t>(pixel) >> 8U & kEveryOther;
    }
    return std::bit_cast<Color>((even >> 2U & kEveryOther) | (odd >> 2U & kEveryOther) << 8U);
}

void colourClearPixels(Image& image, const Image& smaller) {
    const int width = image.width();
    for (int y = 0; y < image.height(); ++y) {
        Color* row = &image.at(0, y);
        const Color* around = rowOf(smaller, y / 2);
        for (int x = 0; x < width; ++x) {
            // By masks, as a branch would be mispredicted at every edge of the picture.
            const auto own = std::bit_cast<std::uint32_t>(row[x]);
            const std::uint32_t taken = 0xFFFFFFU * static_cast<std::uint32_t>(own >> 24U == 0);
            row[x] =
                std::bit_cast<Color>((own & ~taken) | (std::bit_cast<std::uint32_t>(around[x / 2]) & taken));
        }
    }
}

/// Makes the most opaque pixels solid and the rest clear, so that about `coverage` (0..1) of them are solid.
void keepCoverage(Image& image, double coverage) {
    const auto pixels = image.pixels();
    std::array<std::uint32_t, 256> counts{};
    std::array<std::uint64_t, 4> present{}; // A bit for each alpha, the highest first: most images have few.
    for (const Color pixel : pixels) {
        ++counts[pixel.a];
        present[(255U - pixel.a) / 64] |= std::uint64_t{1} << (255U - pixel.a) % 64;
    }
    // Pixels of equal alpha go together, and stay if at least half of them are wanted.
    const auto highestDropped = [&]() -> std::size_t {
        auto twiceWanted = static_cast<std::uint64_t>(2.0 * coverage * static_cast<double>(pixels.size()));
        for (std::size_t word = 0; word < present.size(); ++word) {
            for (std::uint64_t bits = present[word]; bits != 0; bits &= bits - 1) {
                const std::size_t alpha = 255 - 64 * word - static_cast<std::size_t>(std::countr_zero(bits));
                if (twiceWanted < counts[alpha]) {
                    return alpha;
                }
                twiceWanted -= std::min(twiceWanted, std::uint64_t{2} * counts[alpha]);
            }
        }
        return 0;
    }();
    for (Color& pixel : pixels) {
        pixel.a = pixel.a > highestDropped ? 255 : 0;
    }
}

} // namespace

Image halved(const Image& image) {
    Image half((image.width() + 1) / 2, (image.height() + 1) / 2);
    const int last = image.width() - 1;
    for (int y = 0; y < half.height(); ++y) {
        const Color* upper = rowOf(image, 2 * y);
        const Color* lower = rowOf(image, std::min(2 * y + 1, image.height() - 1));
        Color* out = &half.at(0, y);
        for (int left = 0; left <= last; left += 2) {
            const int right = std::min(left + 1, last);
            *out++ = meanOf({upper[left], upper[right], lower[left], lower[right]});
        }
    }
    return half;
}

std::vector<Image> mipChain(Image image, std::size_t count, RenderLayer layer) {
    std::vector<Image> levels;
    levels.reserve(count);
    levels.push_back(std::move(image));
    while (levels.size() < count) {
        levels.push_back(halved(levels.back()));
    }
    for (std::size_t level = count - 1; level > 0 && layer != RenderLayer::Solid; --level) {
        colourClearPixels(levels[level - 1], levels[level]);
    }
    if (layer == RenderLayer::Cutout) {
        const auto pixels = levels.front().pixels();
        const auto covered =
            std::count_if(pixels.begin(), pixels.end(), [](Color pixel) { return pixel.a != 0; });
        for (Image& level : std::span(levels).subspan(1)) {
            keepCoverage(level, static_cast<double>(covered) / static_cast<double>(pixels.size()));
        }
    }
    return levels;
}

} // namespace bakestone
