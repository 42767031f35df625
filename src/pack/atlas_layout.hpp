#pragma once

#include <bakestone/core/image.hpp>

#include <optional>
#include <span>
#include <vector>

namespace bakestone {

/// Where sprites go. Each has a cell of its own, which is a whole number of texels at every mip level and
/// leaves room for padding on all sides.
struct AtlasLayout {
    glm::ivec2 size{0};
    std::size_t levels = 1;
    int padding = 0;
    std::vector<PixelRect> cells;

    /// Nothing when they do not fit in a square of `maxSide`.
    [[nodiscard]] static std::optional<AtlasLayout> pack(std::span<const glm::ivec2> sprites, int maxSide);
};

} // namespace bakestone
