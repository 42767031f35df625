#pragma once

#include "core/lanes.hpp"

#include <bakestone/core/image.hpp>

#include <cstring>

namespace bakestone {

/// Of an `Image`, const or not.
template <class AnyImage>
[[nodiscard]] auto rowOf(AnyImage& image, int y) {
    const auto width = static_cast<std::size_t>(image.width());
    return image.pixels().subspan(static_cast<std::size_t>(y) * width, width);
}

static_assert(std::endian::native == std::endian::little, "alpha is taken to be a pixel's highest byte");

/// Pixels past the end of the row repeat its last.
[[nodiscard]] inline Bits4 loadFour(std::span<const Color> row, std::size_t first) {
    if (first + 4 <= row.size()) {
        Bits4 pixels;
        std::memcpy(&pixels, &row[first], sizeof(pixels));
        return pixels;
    }
    if (first + 1 >= row.size()) {
        return splatBits(std::bit_cast<std::uint32_t>(row.back()));
    }
    const auto at = [&](std::size_t x) {
        return std::bit_cast<std::uint32_t>(row[std::min(x, row.size() - 1)]);
    };
    return Bits4{at(first), at(first + 1), at(first + 2), at(first + 3)};
}

/// Pixels past the end of the row are dropped.
inline void storeFour(Bits4 pixels, std::span<Color> row, std::size_t first) {
    if (first + 4 <= row.size()) {
        std::memcpy(static_cast<void*>(&row[first]), &pixels, sizeof(pixels));
        return;
    }
    for (std::size_t x = first; x < row.size(); ++x) {
        row[x] = std::bit_cast<Color>(std::uint32_t{pixels[x - first]});
    }
}

} // namespace bakestone
