#pragma once

#include "terrain/packed_quads.hpp"

#include <bakestone/block/baked_block.hpp>
#include <bakestone/terrain/section_mesh.hpp>

#include <vector>

namespace bakestone {

/// Orders the translucent faces of one block, for any camera: how far a face lies from the block's centre
/// along its own normal. Those that look inward come first and those of the outer skin last.
using CellDepth = std::uint8_t;
inline constexpr CellDepth kCenterDepth = 128;
inline constexpr CellDepth kInnerSkinDepth = 0;
inline constexpr CellDepth kOuterSkinDepth = 255;

/// Where a quad goes in a mesh: the number of its run, or for a translucent one that plus its `CellDepth`.
using QuadOrder = std::uint16_t;
inline constexpr std::size_t kAnyFacing = kFacingBuckets - 1;
inline constexpr QuadOrder kTranslucentRun = 2 * kFacingBuckets;
inline constexpr std::size_t kQuadOrders = kTranslucentRun + 256;

[[nodiscard]] constexpr QuadOrder translucentOrder(CellDepth depth) {
    return kTranslucentRun + depth;
}

[[nodiscard]] constexpr QuadOrder orderOf(RenderLayer layer, std::size_t bucket, CellDepth depth) {
    return layer == RenderLayer::Translucent
               ? translucentOrder(depth)
               : static_cast<QuadOrder>(static_cast<std::size_t>(layer) * kFacingBuckets + bucket);
}

/// The two axes that span a face, as a `FaceMask` has them.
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
    std::int16_t u = 0;       ///< Along its face. Both are 0 if one cell lights it all.
    std::int16_t v = 0;
};

/// What the mesher needs of a baked quad. The rest is in its `QuadShape`.
struct PreparedQuad {
    /// Each vertex's place on the face, as in `QuadShape::lighting`.
    std::array<std::uint16_t, 4> u{};
    std::array<std::uint16_t, 4> v{};
    LightSteps steps;
    std::uint32_t shape = 0;                    ///< Shifted to its place in a `QuadRecord`.
    Tint::Source tint = Tint::Source::Constant; ///< A constant one is in the shape.
    QuadOrder order = 0;

    [[nodiscard]] bool isSmooth() const { return steps.u != 0; }
};

/// What a block adds to its models' quads.
struct ModelSetting {
    struct IndexedTint {
        Tint::Source source = Tint::Source::Constant;
        Color constant;

        bool operator==(const IndexedTint&) const = default;
    };

    explicit ModelSetting(const BakedBlock& block);

    bool smooth;
    bool fullCube;
    std::uint8_t emission;
    std::uint8_t surfaceTag;
    glm::vec2 maxOffset;
    std::vector<IndexedTint> tints;

    bool operator==(const ModelSetting&) const = default;
};

struct PreparedModel {
    static constexpr std::size_t kUnculled = 6;
    static constexpr std::size_t kGroupSize = 32;

    /// Up to `kGroupSize` neighbouring quads, and which of them show for any set of cull lists.
    struct Group {
        /// A bit for each quad.
        [[nodiscard]] std::uint32_t shownFor(unsigned open) const {
            return byLowLists[open & 7U] | byHighLists[open >> 3U];
        }

        std::array<std::uint32_t, 8> byLowLists{};
        std::array<std::uint32_t, 16> byHighLists{};
    };

    /// Appends a shape for each quad to `shapes`. The quads count them from 0, until `moveShapes`.
    PreparedModel(const BakedModel& model, const ModelSetting& setting, std::vector<QuadShape>& shapes);
    void moveShapes(ShapeId first);

    std::vector<PreparedQuad> quads;
    std::vector<Group> groups;
    unsigned lists = 0;                   ///< The bits of those that are not empty.
    float overhang = 0.0F;                ///< How far it reaches out of its cell.
    std::array<FaceMask, 6> footprints{}; ///< What a neighbour must cover to hide each cull list.
};

} // namespace bakestone
