#pragma once

#include <bakestone/core/geometry.hpp>

#include <glm/vec2.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace bakestone {

class Terrain;

/// Where rain lands in one column of blocks.
struct Roof {
    enum class Kind : std::uint8_t {
        None,   ///< There is nothing in the column.
        Flat,   ///< Solid and level across the whole block.
        Uneven, ///< Anything else that is solid, and lava.
        Water,
    };

    double height = 0.0;
    Kind kind = Kind::None;
};

/// The roofs around a point, in square tiles. A tile is read again only when the meshes of its chunk change.
class RoofMap {
public:
    static constexpr int kTileSide = 8;
    static constexpr std::size_t kTileColumns = std::size_t{kTileSide} * kTileSide;

    /// What a chunk's meshes say about it.
    struct Chunk {
        std::uint64_t stamp = 0; ///< Changes when any of them does.
        BlockBox sections;
    };

    struct Tile {
        std::optional<glm::ivec2> corner; ///< Its lowest x and z.
        std::uint64_t stamp = 0;
        std::array<Roof, kTileColumns> roofs{};

        [[nodiscard]] static glm::ivec2 offsetOf(std::size_t column) {
            return {column % kTileSide, column / kTileSide};
        }
    };

    /// It covers at least `radius` blocks around the centre.
    explicit RoofMap(int radius);

    void update(const BlockPos& center, const Terrain& terrain);
    /// In no order. They have no corner until the first update.
    [[nodiscard]] std::span<const Tile> tiles() const { return tiles_; }

private:
    void surveyChunks(const Terrain& terrain, const glm::ivec2& first);

    int side_;                ///< In tiles.
    std::vector<Tile> tiles_; ///< By their places modulo `side_`, so that a move keeps most of them.
    std::vector<Chunk> chunks_;
    std::optional<glm::ivec2> firstTile_;
    std::weak_ptr<const void> terrain_;
    std::uint64_t revision_ = 0;
};

} // namespace bakestone
