#include "pack/mipmaps.hpp"

#include <algorithm>
#include <array>

namespace bakestone {
namespace {

Color meanOf(const std::array<Color, 4>& pixels) {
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
    const float scale = 1.0F / static_cast<float>(weight);
    const auto mean = [&](unsigned total) {
        return static_cast<std::uint8_t>(static_cast<float>(total + weight / 2) * scale + 1e-4F);
    };
    // Alpha rounds up, so that a pixel with any colour in it is never clear.
    return {mean(r), mean(g), mean(b), static_cast<std::uint8_t>((weight + 3) / 4)};
}

void colourClearPixels(Image& image, const Image& smaller) {
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (Color& pixel = image.at(x, y); pixel.a == 0) {
                pixel = smaller.at(x / 2, y / 2).withAlpha(0);
            }
        }
    }
}

/// Makes the most opaque pixels solid and the rest clear, so that about `coverage` (0..1) of them are solid.
void keepCoverage(Image& image, double coverage) {
    const auto pixels = image.pixels();
    std::array<std::uint32_t, 256> counts{};
    for (const Color pixel : pixels) {
        ++counts[pixel.a];
    }
    // Pixels of equal alpha go together, and stay if at least half of them are wanted.
    double wanted = coverage * static_cast<double>(pixels.size());
    std::size_t lowestKept = counts.size();
    while (lowestKept > 1 && 2.0 * wanted >= counts[lowestKept - 1]) {
        wanted -= counts[--lowestKept];
    }
    for (Color& pixel : pixels) {
        pixel.a = pixel.a >= lowestKept ? 255 : 0;
    }
}

} // namespace

Image halved(const Image& image) {
    Image half((image.width() + 1) / 2, (image.height() + 1) / 2);
    for (int y = 0; y < half.height(); ++y) {
        const int below = std::min(2 * y + 1, image.height() - 1);
        for (int x = 0; x < half.width(); ++x) {
            const int right = std::min(2 * x + 1, image.width() - 1);
            half.at(x, y) = meanOf({image.at(2 * x, 2 * y), image.at(right, 2 * y), image.at(2 * x, below),
                                    image.at(right, below)});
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
