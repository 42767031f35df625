#pragma once

#include "core/face_shade.hpp"
#include "core/lanes.hpp"

#include <bakestone/terrain/section_mesh.hpp>

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace bakestone {

/// Steps along x, y and z in the fields of `SectionVertex::packedPosition`. Two add up as their vectors do.
using PackedOffset = std::uint64_t;

[[nodiscard]] constexpr PackedOffset packSteps(std::int64_t x, std::int64_t y, std::int64_t z) {
    constexpr unsigned kBits = SectionVertex::kPositionBits;
    return static_cast<PackedOffset>(x) + (static_cast<PackedOffset>(y) << kBits) +
           (static_cast<PackedOffset>(z) << 2 * kBits);
}

/// For -`SectionVertex::kMargin` blocks and more.
[[nodiscard]] inline PackedOffset packOffset(const glm::vec3& blocks) {
    const auto steps = [](float value) {
        constexpr float kBias = SectionVertex::kMargin * SectionVertex::kStepsPerBlock;
        return static_cast<std::int64_t>(value * SectionVertex::kStepsPerBlock + (kBias + 0.5F)) -
               static_cast<std::int64_t>(kBias);
    };
    return packSteps(steps(blocks.x), steps(blocks.y), steps(blocks.z));
}

/// The packed position of a cell's lowest corner.
[[nodiscard]] constexpr PackedOffset packCell(const glm::ivec3& offset) {
    constexpr auto kMargin = static_cast<std::int64_t>(SectionVertex::kMargin);
    return packSteps(offset.x + kMargin, offset.y + kMargin, offset.z + kMargin) *
           static_cast<PackedOffset>(SectionVertex::kStepsPerBlock);
}

/// The `PackedOffset` of each of a quad's vertices.
using PackedCorners = std::array<Longs2, 2>;

[[nodiscard]] inline PackedCorners packCorners(const std::array<PackedOffset, 4>& offsets) {
    return {Longs2{offsets[0], offsets[1]}, Longs2{offsets[2], offsets[3]}};
}

[[nodiscard]] constexpr std::uint8_t vertexFlags(int surfaceTag, Direction direction, bool fluid) {
    return static_cast<std::uint8_t>((static_cast<unsigned>(surfaceTag) & 15U) |
                                     static_cast<unsigned>(direction) << 4U | (fluid ? 128U : 0U));
}

/// The bytes of a `SectionQuad`, in registers.
struct QuadBytes {
    std::array<Bits4, 4> starts; ///< The first 16 of each vertex.
    Bits4 ends;                  ///< The last 4 of each.

    /// From vertex 1 on, which splits the quad the other way, if all bits of `mask` are set. Neither a branch
    /// nor an address may wait for that: it is the last thing known about a quad.
    [[nodiscard]] QuadBytes turnedIf(Bits4 mask) const {
        const auto pick = [mask](Bits4 own, Bits4 next) { return own ^ ((own ^ next) & mask); };
        return {{pick(starts[0], starts[1]), pick(starts[1], starts[2]), pick(starts[2], starts[3]),
                 pick(starts[3], starts[0])},
                pick(ends, shuffled<1, 2, 3, 0>(ends))};
    }

    /// Facing the other way.
    [[nodiscard]] QuadBytes reversed() const {
        return {{starts[0], starts[3], starts[2], starts[1]}, shuffled<0, 3, 2, 1>(ends)};
    }

    void write(SectionQuad& out) const {
        const auto put = [](SectionVertex& vertex, Bits4 start, std::uint32_t end) {
            auto* bytes = reinterpret_cast<std::byte*>(&vertex);
            std::memcpy(bytes, &start, sizeof start);
            std::memcpy(bytes + sizeof start, &end, sizeof end);
        };
        // Not a loop: GCC 12.2 at -O1 takes that one for having no effect, and drops it.
        put(out[0], starts[0], ends[0]);
        put(out[1], starts[1], ends[1]);
        put(out[2], starts[2], ends[2]);
        put(out[3], starts[3], ends[3]);
    }
};

/// A quad on its way to a mesh, with a lane for each vertex.
struct PackedQuad {
    PackedCorners positions; ///< From its cell.
    Bits4 colors;
    Bits4 uvs;
    Bits4 lights; ///< Block | sky << 8.
    std::uint8_t flags = 0;

    /// `cell` is from `packCell`.
    [[nodiscard]] QuadBytes vertices(PackedOffset cell) const {
        const auto first = std::bit_cast<Bits4>(positions[0] + Longs2{cell, cell});
        const auto last = std::bit_cast<Bits4>(positions[1] + Longs2{cell, cell});
        const Bits4 firstLooks = shuffled<0, 4, 1, 5>(colors, uvs);
        const Bits4 lastLooks = shuffled<2, 6, 3, 7>(colors, uvs);
        return {{shuffled<0, 1, 4, 5>(first, firstLooks), shuffled<2, 3, 6, 7>(first, firstLooks),
                 shuffled<0, 1, 4, 5>(last, lastLooks), shuffled<2, 3, 6, 7>(last, lastLooks)},
                lights | splatBits(std::uint32_t{flags} << 16U)};
    }
};

/// Four colours times `tint`, as `Color` multiplies.
[[nodiscard]] inline Bits4 tinted(Bits4 colors, Color tint) {
    const auto scaled = [](Shorts8 channels, Shorts8 factors) {
        const Shorts8 product = channels * factors + splatShorts(128);
        return (product + (product >> 8U)) >> 8U;
    };
    const Shorts8 low = splatShorts(0xFF);
    const Shorts8 tints = shortsOf(splatBits(std::bit_cast<std::uint32_t>(tint)));
    return bitsOf(scaled(shortsOf(colors) & low, tints & low) | scaled(shortsOf(colors) >> 8U, tints >> 8U)
                                                                    << 8U);
}

[[nodiscard]] constexpr std::uint32_t bitsOf(Color color) {
    return std::bit_cast<std::uint32_t>(color);
}

/// One of the runs of `SectionMesh::quads`.
using QuadRun = std::uint8_t;
inline constexpr std::size_t kAnyFacing = kFacingBuckets - 1;
inline constexpr QuadRun kTranslucentRun = 2 * kFacingBuckets;

[[nodiscard]] constexpr QuadRun runOf(RenderLayer layer, std::size_t bucket) {
    return layer == RenderLayer::Translucent
               ? kTranslucentRun
               : static_cast<QuadRun>(static_cast<std::size_t>(layer) * kFacingBuckets + bucket);
}

/// Orders the translucent faces of one block, for any camera: how far a face lies from the block's centre
/// along its own normal. Those that look inward come first and those of the outer skin last.
using CellDepth = std::uint8_t;
inline constexpr CellDepth kCenterDepth = 128;
inline constexpr CellDepth kInnerSkinDepth = 0;
inline constexpr CellDepth kOuterSkinDepth = 255;

} // namespace bakestone
