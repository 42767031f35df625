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

/// Where the cells that light a quad are, as steps through a `PaddedSection`.
struct LightSteps {
    std::int16_t base = 0;    ///< From the quad's block to the cell that it lies in or against.
    std::int16_t outside = 0; ///< From there to the cell that the block's side faces.
    std::int16_t u = 0;       ///< The way from corner 0 to corner 1.
    std::int16_t v = 0;       ///< The way from corner 1 to corner 2.
};

/// For each vertex, its shares of the corners, out of 256: corner 0 | corner 1 << 16, then the same of 2
/// and 3.
using CornerWeights = std::array<Bits4, 2>;

/// A baked quad, with all worked out that does not depend on where its block is. Two cache lines.
struct alignas(64) PreparedQuad {
    enum class Lighting : std::uint8_t {
        Corners, ///< Smooth, with the vertices on the face's four corners, which `steps` numbers after them.
        Blended, ///< Smooth, between the corners.
        Flat,
    };

    PackedCorners positions{};
    Bits4 colors{}; ///< With the directional shade.
    Bits4 uvs{};
    CornerWeights weights{};
    Shorts8 lightFloors{}; ///< Block and sky light of each vertex, each level * 16.
    LightSteps steps;
    int tintIndex = kNoTint;
    std::uint8_t flags = 0; ///< As `SectionVertex` has them.
    Lighting lighting = Lighting::Flat;
    QuadRun run = 0;
    CellDepth depth = 0;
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
