#pragma once

#include "terrain/block_table.hpp"

#include <unordered_map>

namespace bakestone {

class Atlas;

/// A fluid's surface by its corners, in the order of its vertices: north-west, south-west, south-east,
/// north-east.
inline constexpr std::array<glm::ivec2, 4> kSurfaceCorners = {{{0, 0}, {0, 1}, {1, 1}, {1, 0}}};
/// Keeps a fluid's faces off the walls of its cell, in blocks, and off the edges of its sprites.
inline constexpr float kFluidInset = 0.001F;

/// All that the shape of a fluid's face depends on. What does not matter to it is left at 0.
struct FluidFace {
    Direction direction = Direction::Up;
    std::uint8_t surfaceTag = 0;
    std::uint8_t emission = 0;
    bool againstGlass = false;
    /// In blocks. Of a surface, its corners; of a side, its left and right as seen from outside, and its
    /// bottom.
    std::array<float, 4> heights{};
    glm::vec2 downhill{0.0F}; ///< Of a surface, along x and z.

    bool operator==(const FluidFace&) const = default;
};

/// Makes the shapes of water or of lava with one atlas, each when it is first met. One thread at a time.
class FluidShapes {
public:
    FluidShapes(const Atlas& atlas, Fluid fluid);

    /// The face's shape. The next is the same from behind. Nothing if the section has no room for them.
    [[nodiscard]] std::optional<ShapeId> find(const FluidFace& face, BlockTable& table) {
        const Last& last = last_[indexOf(face.direction)];
        return last.shape && face == last.face ? last.shape : lookUp(face, table);
    }

    [[nodiscard]] bool isWater() const { return isWater_; }

private:
    /// A sprite's place in the atlas, in the units of `SectionVertex::packedUv`, drawn in a little from its
    /// edges.
    struct Area {
        Area(const Atlas& atlas, const ResourceId& sprite);

        /// From 0..1 across the sprite.
        [[nodiscard]] std::uint32_t at(float u, float v) const;

        glm::vec2 corner{0.0F};
        glm::vec2 size{0.0F};
    };
    struct FaceHash {
        std::size_t operator()(const FluidFace& face) const;
    };
    struct Last {
        FluidFace face;
        std::optional<ShapeId> shape;
    };
    struct Corners {
        std::array<glm::vec3, 4> positions{};
        std::array<std::uint32_t, 4> uvs{};
    };

    [[nodiscard]] std::optional<ShapeId> lookUp(const FluidFace& face, BlockTable& table);
    [[nodiscard]] std::array<QuadShape, 2> make(const FluidFace& face) const;
    [[nodiscard]] Corners surface(const FluidFace& face) const;
    [[nodiscard]] Corners floor() const;
    [[nodiscard]] Corners side(const FluidFace& face) const;

    bool isWater_;
    Area still_;
    Area flowing_;
    Area overlay_; ///< Against glass, if it is water.
    std::unordered_map<FluidFace, ShapeId, FaceHash> known_;
    std::array<Last, 6> last_; ///< By direction. Most faces are those of one lake.
};

/// A side of a cell, and the corners at its left and right as seen from outside.
struct FluidSide {
    Direction direction;
    std::size_t left;
    std::size_t right;
};
inline constexpr std::array<FluidSide, 4> kFluidSides = {
    {{Direction::North, 3, 0}, {Direction::South, 1, 2}, {Direction::West, 0, 1}, {Direction::East, 2, 3}}};

} // namespace bakestone
