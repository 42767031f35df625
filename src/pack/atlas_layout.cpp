#include "pack/atlas_layout.hpp"

#define STBRP_STATIC
#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_rect_pack.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace bakestone {
namespace {

bool packInto(std::vector<stbrp_rect>& rects, int width, int height) {
    std::vector<stbrp_node> nodes(static_cast<std::size_t>(width));
    stbrp_context context;
    stbrp_init_target(&context, width, height, nodes.data(), width);
    return stbrp_pack_rects(&context, rects.data(), static_cast<int>(rects.size())) != 0;
}

} // namespace

std::optional<AtlasLayout> AtlasLayout::pack(std::span<const glm::ivec2> sprites, int maxSide) {
    constexpr int kCoarsestTexel = 16;
    int longest = 1;
    for (const glm::ivec2& size : sprites) {
        longest = std::max({longest, size.x, size.y});
    }
    // Everything is packed in texels of the last mip level, with half of one as padding.
    const int unit =
        static_cast<int>(std::bit_floor(static_cast<unsigned>(std::min(longest, kCoarsestTexel))));
    AtlasLayout layout{.levels = static_cast<std::size_t>(std::bit_width(static_cast<unsigned>(unit))),
                       .padding = unit / 2};
    const auto unitsFor = [&](int pixels) { return (pixels + 2 * layout.padding + unit - 1) / unit; };

    std::vector<stbrp_rect> rects(sprites.size());
    double area = 0.0;
    for (std::size_t i = 0; i < sprites.size(); ++i) {
        rects[i].w = unitsFor(sprites[i].x);
        rects[i].h = unitsFor(sprites[i].y);
        area += static_cast<double>(rects[i].w) * rects[i].h;
    }
    const int most = maxSide / unit;
    if (unitsFor(longest) > most || std::sqrt(area) > most) {
        return std::nullopt;
    }
    int width = std::min(most, static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::sqrt(area)))));
    while (!packInto(rects, width, most)) {
        if (width == most) {
            return std::nullopt;
        }
        width = std::min(most, 2 * width);
    }

    layout.size.x = width * unit;
    for (const stbrp_rect& rect : rects) {
        layout.cells.push_back({rect.x * unit, rect.y * unit, rect.w * unit, rect.h * unit});
        layout.size.y = std::max(layout.size.y, (rect.y + rect.h) * unit);
    }
    return layout;
}

} // namespace bakestone
