#pragma once

#include "terrain/packed_quad.hpp"

#include <bakestone/block/baked_block.hpp>

#include <vector>

namespace bakestone {

/// The two axes that span a face, as a `FaceMask` has them. Its corners 0 to 3 are low u and low v, high u,
/// both high, and high v.
struct FaceAxes {
    int u = 0;
    int v = 0;
};

[[nodiscard]] constexpr FaceAxes faceAxesOf(Direction direction) {
    const Axis axis = axisOf(direction);
    return axis == Axis::Y ? FaceAxes{0, 2} : axis == Axis::Z ? FaceAxes{0, 1} : FaceAxes{2, 1};
}

/// A baked quad, with all worked out that does not depend on where its block is.
struct PreparedQuad {
    enum class Lighting : std::uint8_t {
        Corners, ///< Smooth, with each vertex on a corner of the face.
        Blended, ///< Smooth, between the corners.
        Flat,
    };

    std::array<PackedOffset, 4> positions{};
    std::array<std::uint32_t, 4> colors{}; ///< With the directional shade.
    std::array<std::uint32_t, 4> uvs{};
    std::uint32_t flags = 0;
    int tintIndex = kNoTint;
    Lighting lighting = Lighting::Flat;
    QuadRun run = 0;
    CellDepth depth = 0;
    Direction direction = Direction::Up;
    bool flush = false; ///< Lit from the cell beyond it, not from its own.
    bool oneColor = true;
    bool glows = false;                    ///< Has a light floor.
    std::int16_t lightStep = 0;            ///< To the cell that lights it when flat, in a `PaddedSection`.
    std::array<std::uint8_t, 4> corners{}; ///< For each vertex, the nearest corner of the face.
    std::array<std::array<std::uint16_t, 4>, 4> weights{}; ///< For each vertex, of each corner, out of 256.
    std::array<std::uint16_t, 4> lightFloors{};
};

/// What a block adds to its models' quads.
struct ModelSetting {
    bool smooth = true;
    bool fullCube = false;
    std::uint8_t emission = 0;
    std::uint8_t surfaceTag = 0;

    [[nodiscard]] static ModelSetting of(const BakedBlock& block) {
        return {block.ambientOcclusion, block.shape.fullCube, block.emission, block.surfaceTag};
    }

    bool operator==(const ModelSetting&) const = default;
};

struct PreparedModel {
    static constexpr std::size_t kUnculled = 6;

    PreparedModel(const BakedModel& model, const ModelSetting& setting);

    std::vector<PreparedQuad> quads;
    std::array<std::uint32_t, 8> listStarts{}; ///< The six cull lists, the unculled one, and the end.
    std::uint8_t lists = 0;                    ///< The bits of those that are not empty.
    float overhang = 0.0F;                     ///< How far it reaches out of its cell.
    std::array<FaceMask, 6> footprints{};      ///< What a neighbour must cover to hide each cull list.
};

} // namespace bakestone
