// Most sprites are 16 pixels wide and their smaller versions less, so all of this works on four at a time.

#include "core/simd.hpp"
#include "pack/pixel_rows.hpp"

#include <algorithm>
#include <array>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "pack/pixel_rows_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace bakestone::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

static_assert(std::endian::native == std::endian::little, "alpha is taken to be a pixel's highest byte");

constexpr hn::Full128<std::uint8_t> kBytes;
constexpr hn::Full128<std::uint16_t> kShorts;
constexpr hn::Full128<std::uint32_t> kPixels;
constexpr hn::Full128<std::int32_t> kInts;
constexpr hn::Full128<float> kFloats;
using Pixels = hn::Vec<decltype(kPixels)>;

/// Of an `Image`, const or not.
template <class AnyImage>
HWY_INLINE auto rowOf(AnyImage& image, int y) {
    const auto width = static_cast<std::size_t>(image.width());
    return image.pixels().subspan(static_cast<std::size_t>(y) * width, width);
}

HWY_INLINE Pixels fourOf(Color pixel) {
    return hn::Set(kPixels, std::bit_cast<std::uint32_t>(pixel));
}

/// Pixels past the end of the row repeat its last.
HWY_INLINE Pixels loadFour(std::span<const Color> row, std::size_t first) {
    if (first + 4 <= row.size()) {
        return hn::BitCast(kPixels, hn::LoadU(kBytes, &row[first].r));
    }
    const Pixels last = fourOf(row.back());
    if (first + 1 >= row.size()) {
        return last;
    }
    const Pixels firstTwo = hn::InterleaveLower(kPixels, fourOf(row[first]), fourOf(row[first + 1]));
    return hn::ConcatLowerLower(kPixels, last, firstTwo);
}

/// Pixels past the end of the row are dropped.
HWY_INLINE void storeFour(Pixels pixels, std::span<Color> row, std::size_t first) {
    if (first + 4 <= row.size()) {
        hn::StoreU(hn::BitCast(kBytes, pixels), kBytes, &row[first].r);
        return;
    }
    std::array<std::uint32_t, 4> four;
    hn::StoreU(pixels, kPixels, four.data());
    for (std::size_t i = 0; i < 3 && first + i < row.size(); ++i) {
        row[first + i] = std::bit_cast<Color>(four[i]);
    }
}

HWY_INLINE Pixels alphasOf(Pixels pixels) {
    return hn::ShiftRight<24>(pixels);
}

/// The weighted mean of the channel at bit `Shift`, rounded, in its place.
template <int Shift>
HWY_INLINE Pixels channelMeans(const std::array<Pixels, 4>& corners, Pixels extraWeight, Pixels weights) {
    Pixels total = hn::ShiftRight<1>(weights);
    for (const Pixels pixels : corners) {
        const auto channel = hn::BitCast(kShorts, hn::ShiftRight<Shift>(pixels) & hn::Set(kPixels, 0xFF));
        total = total + hn::BitCast(kPixels, channel * hn::BitCast(kShorts, alphasOf(pixels) + extraWeight));
    }
    // Exact, for such small numbers.
    const auto means = hn::ConvertTo(kFloats, hn::BitCast(kInts, total)) /
                       hn::ConvertTo(kFloats, hn::BitCast(kInts, weights));
    return hn::ShiftLeft<Shift>(hn::BitCast(kPixels, hn::ConvertTo(kInts, means)));
}

/// The means of four squares, one in each lane. Colours count by their alpha, or equally where all is clear.
HWY_INLINE Pixels meansOf(const std::array<Pixels, 4>& corners) {
    const Pixels alphas =
        alphasOf(corners[0]) + alphasOf(corners[1]) + alphasOf(corners[2]) + alphasOf(corners[3]);
    const Pixels allClear = hn::IfThenElseZero(alphas == hn::Zero(kPixels), hn::Set(kPixels, 1));
    const Pixels weights = alphas + hn::ShiftLeft<2>(allClear);
    // Alpha rounds up, so that a pixel with any colour in it is never clear.
    return hn::ShiftLeft<24>(hn::ShiftRight<2>(alphas + hn::Set(kPixels, 3))) |
           channelMeans<0>(corners, allClear, weights) | channelMeans<8>(corners, allClear, weights) |
           channelMeans<16>(corners, allClear, weights);
}

void halve(const Image& image, Image& half) {
    for (int y = 0; y < half.height(); ++y) {
        const std::span<const Color> upper = rowOf(image, 2 * y);
        const std::span<const Color> lower = rowOf(image, std::min(2 * y + 1, image.height() - 1));
        for (std::size_t x = 0; x < upper.size(); x += 8) {
            const std::array<Pixels, 4> runs = {loadFour(upper, x), loadFour(upper, x + 4),
                                                loadFour(lower, x), loadFour(lower, x + 4)};
            storeFour(
                meansOf({hn::ConcatEven(kPixels, runs[1], runs[0]), hn::ConcatOdd(kPixels, runs[1], runs[0]),
                         hn::ConcatEven(kPixels, runs[3], runs[2]),
                         hn::ConcatOdd(kPixels, runs[3], runs[2])}),
                rowOf(half, y), x / 2);
        }
    }
}

void colourClearPixels(Image& image, const Image& smaller) {
    for (int y = 0; y < image.height(); ++y) {
        const std::span<Color> row = rowOf(image, y);
        const std::span<const Color> around = rowOf(smaller, y / 2);
        for (std::size_t x = 0; x < row.size(); x += 4) {
            const Pixels near = loadFour(around, x / 2);
            const Pixels colours = hn::InterleaveLower(kPixels, near, near) & hn::Set(kPixels, 0xFFFFFF);
            const Pixels own = loadFour(row, x);
            storeFour(hn::IfThenElse(alphasOf(own) == hn::Zero(kPixels), colours, own), row, x);
        }
    }
}

RenderLayer layerOfPixels(const Image& image, const PixelRect& area) {
    const Pixels none = hn::Zero(kPixels);
    Pixels clear = none;
    Pixels partial = none;
    for (int y = area.y; y < area.y + area.height; ++y) {
        const std::span<const Color> row = rowOf(image, y).subspan(area.x, area.width);
        for (std::size_t x = 0; x < row.size(); x += 4) {
            const Pixels alphas = alphasOf(loadFour(row, x));
            clear = clear | (alphas ^ hn::Set(kPixels, 255));
            // Zero for 0 and 255 alone.
            partial = partial | ((alphas + hn::Set(kPixels, 1)) & hn::Set(kPixels, 254));
        }
        if (!hn::AllTrue(kPixels, partial == none)) {
            return RenderLayer::Translucent;
        }
    }
    return hn::AllTrue(kPixels, clear == none) ? RenderLayer::Solid : RenderLayer::Cutout;
}

void paintCell(Image& target, const PixelRect& cell, const Image& source, int padding) {
    const auto margin = static_cast<std::size_t>(padding);
    for (int y = 0; y < cell.height; ++y) {
        const std::span<const Color> in = rowOf(source, std::clamp(y - padding, 0, source.height() - 1));
        const std::span<Color> out = rowOf(target, cell.y + y).subspan(cell.x, cell.width);
        const Pixels left = fourOf(in.front());
        for (std::size_t x = 0; x < margin; x += 4) {
            storeFour(left, out, x);
        }
        for (std::size_t x = margin; x < out.size(); x += 4) {
            storeFour(loadFour(in, x - margin), out, x);
        }
    }
}

} // namespace
} // namespace bakestone::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bakestone {

HWY_EXPORT(halve);
HWY_EXPORT(colourClearPixels);
HWY_EXPORT(layerOfPixels);
HWY_EXPORT(paintCell);

Image halved(const Image& image) {
    Image half((image.width() + 1) / 2, (image.height() + 1) / 2);
    HWY_DYNAMIC_DISPATCH(halve)(image, half);
    return half;
}

void colourClearPixels(Image& image, const Image& smaller) {
    HWY_DYNAMIC_DISPATCH(colourClearPixels)(image, smaller);
}

RenderLayer layerOfPixels(const Image& image, const PixelRect& area) {
    return HWY_DYNAMIC_DISPATCH(layerOfPixels)(image, area);
}

void paintCell(Image& target, const PixelRect& cell, const Image& source, int padding) {
    HWY_DYNAMIC_DISPATCH(paintCell)(target, cell, source, padding);
}

} // namespace bakestone
#endif
