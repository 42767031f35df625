#include "block/sprite_extrusion.hpp"

#include <algorithm>

namespace bakestone {
namespace {

constexpr float kBack = 7.5F;
constexpr float kFront = 8.5F;
constexpr std::array<Direction, 4> kWallSides = {Direction::Up, Direction::Down, Direction::West,
                                                 Direction::East};

/// The frames of one layer.
struct LayerPixels {
    std::vector<Image> frames;

    [[nodiscard]] glm::ivec2 size() const { return frames.front().size(); }

    /// Whether, in any frame, the pixel shows and its neighbour on that side does not.
    [[nodiscard]] bool hasWall(const glm::ivec2& pixel, Direction side) const {
        const glm::ivec2 next = pixel + glm::ivec2(offsetOf(side).x, -offsetOf(side).y);
        const bool outside = next.x < 0 || next.y < 0 || next.x >= size().x || next.y >= size().y;
        return std::ranges::any_of(frames, [&](const Image& frame) {
            return frame.at(pixel.x, pixel.y).a != 0 && (outside || frame.at(next.x, next.y).a == 0);
        });
    }

    [[nodiscard]] bool isOpaque(const glm::ivec2& pixel) const {
        return std::ranges::all_of(frames,
                                   [&](const Image& frame) { return frame.at(pixel.x, pixel.y).a == 255; });
    }
};

class LayerExtruder {
public:
    LayerExtruder(const Atlas& atlas, const BlockElementFace& face, const ModelRotation& rotation,
                  std::span<const LayerPixels> thisAndAbove)
        : bakery_(atlas), face_(face), rotation_(rotation), pixels_(thisAndAbove.front()),
          above_(thisAndAbove.subspan(1)) {}

    void addTo(BakedModel& model, std::size_t mostQuads) const {
        const BlockElement sheet{.from = {0.0F, 0.0F, kBack}, .to = {16.0F, 16.0F, kFront}};
        model.add(bake(sheet, Direction::South, {0.0F, 0.0F, 16.0F, 16.0F}));
        model.add(bake(sheet, Direction::North, {16.0F, 0.0F, 0.0F, 16.0F}));
        for (const Direction side : kWallSides) {
            addWalls(model, side, mostQuads);
        }
    }

private:
    [[nodiscard]] BakedQuad bake(const BlockElement& box, Direction side, const glm::vec4& uv) const {
        BlockElementFace face = face_;
        face.uv = uv;
        return bakery_.bakeQuad(box, side, face, rotation_);
    }

    /// A wall under a higher layer's pixel would only flicker against that layer's own.
    [[nodiscard]] bool showsWall(const glm::ivec2& pixel, Direction side) const {
        return pixels_.hasWall(pixel, side) && std::ranges::none_of(above_, [&](const LayerPixels& layer) {
                   return layer.size() == pixels_.size() && layer.isOpaque(pixel);
               });
    }

    /// One quad for each unbroken run of walls.
    void addWalls(BakedModel& model, Direction side, std::size_t mostQuads) const {
        const int along = axisOf(side) == Axis::Y ? 0 : 1;
        const int across = 1 - along;
        const glm::ivec2 size = pixels_.size();
        for (glm::ivec2 pixel(0); pixel[across] < size[across] && model.allQuads().size() <= mostQuads;
             ++pixel[across]) {
            for (pixel[along] = 0; pixel[along] < size[along]; ++pixel[along]) {
                const glm::ivec2 first = pixel;
                while (pixel[along] < size[along] && showsWall(pixel, side)) {
                    ++pixel[along];
                }
                if (pixel != first) {
                    glm::ivec2 end = pixel;
                    ++end[across];
                    model.add(wall(first, end, side, across));
                }
            }
        }
    }

    [[nodiscard]] BakedQuad wall(const glm::ivec2& first, const glm::ivec2& end, Direction side,
                                 int across) const {
        const glm::vec2 pixel = 16.0F / glm::vec2(pixels_.size());
        const glm::vec2 low = glm::vec2(first) * pixel;
        const glm::vec2 high = glm::vec2(end) * pixel;
        glm::vec2 inset(0.0F); // Keeps the clear neighbours out of the wall.
        inset[across] = 0.1F * pixel[across];
        return bake({.from = {low.x, 16.0F - high.y, kBack}, .to = {high.x, 16.0F - low.y, kFront}}, side,
                    {low + inset, high - inset});
    }

    FaceBakery bakery_;
    BlockElementFace face_;
    ModelRotation rotation_;
    const LayerPixels& pixels_;
    std::span<const LayerPixels> above_;
};

} // namespace

BakedModel extrudeSprites(const Atlas& atlas, std::span<const SpriteId> layers, const ModelRotation& rotation,
                          std::size_t mostQuads) {
    std::vector<LayerPixels> pixels;
    pixels.reserve(layers.size());
    for (const SpriteId sprite : layers) {
        pixels.push_back({atlas.frames(sprite)});
    }
    BakedModel model;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const BlockElementFace face{.sprite = layers[i], .tintIndex = static_cast<int>(i)};
        LayerExtruder(atlas, face, rotation, std::span(pixels).subspan(i)).addTo(model, mostQuads);
    }
    return model;
}

} // namespace bakestone
