#include <bakestone/core/baked_quad.hpp>

#include <cassert>

namespace bakestone {

QuadTransformer QuadTransformer::andThen(const QuadTransformer& next) const {
    return {.color = next.color ? next.color : color, .light = next.light ? next.light : light};
}

void QuadTransformer::processInPlace(BakedQuad& quad) const {
    std::array<Vertex, 4> corners = quad.corners();
    for (Vertex& corner : corners) {
        corner.color = color.value_or(corner.color);
        corner.light = light ? light->packed() : corner.light;
    }
    quad.vertices = packQuad(corners);
}

void QuadTransformer::processInPlace(std::span<BakedQuad> quads) const {
    for (BakedQuad& quad : quads) {
        processInPlace(quad);
    }
}

QuadTransformer applyingLightmap(int block, int sky) {
    assert(block >= 0 && block <= 15 && sky >= 0 && sky <= 15);
    return {.light = Light{static_cast<std::uint8_t>(block), static_cast<std::uint8_t>(sky)}};
}

QuadTransformer applyingColor(std::uint32_t argb) {
    return {.color = Color::fromArgb(argb)};
}

} // namespace bakestone
