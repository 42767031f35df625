#pragma once

#include <bakestone/core/baked_quad.hpp>
#include <bakestone/terrain/section_quads.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace bakestone {

/// Quads that face squarely one way go in that direction's bucket (`indexOf`), and the rest in the last.
inline constexpr std::size_t kFacingBuckets = 7;
inline constexpr std::uint8_t kAllFacings = 0x7F;

/// One section, ready to draw with its assets' atlas. A plain value that needs no GL.
struct SectionMesh {
    SectionPos position{0};
    /// The solid layer's buckets, then the cutout layer's, then the translucent quads, which have none.
    SectionQuads quads;
    /// Where each of those 15 runs starts, and where the last ends.
    std::array<std::uint32_t, 2 * kFacingBuckets + 2> runStarts{};

    /// For each translucent quad, its block's `cellOf`, plus `kFacesInward` if it shows to that block's
    /// inside.
    std::vector<std::uint16_t> translucentCells;
    static constexpr std::uint16_t kFacesInward = 1U << 12U;
    /// False when no translucent quad can be seen through another, so that any order is right.
    bool needsSorting = false;

    /// For each side, the bits (1 << direction) of the sides that can be seen from it through the section.
    std::array<std::uint8_t, 6> sightLines{};
    float overhang = 0.0F; ///< No vertex lies further outside the section than this, in blocks.

    [[nodiscard]] QuadRange range(RenderLayer layer) const {
        const std::size_t run = static_cast<std::size_t>(layer) * kFacingBuckets;
        return between(run, layer == RenderLayer::Translucent ? run + 1 : run + kFacingBuckets);
    }
    /// Of the solid or the cutout layer.
    [[nodiscard]] QuadRange range(RenderLayer layer, std::size_t bucket) const {
        const std::size_t run = static_cast<std::size_t>(layer) * kFacingBuckets + bucket;
        return between(run, run + 1);
    }
    [[nodiscard]] SectionQuads quadsOf(RenderLayer layer) const { return quads.slice(range(layer)); }

    bool operator==(const SectionMesh&) const = default;

private:
    [[nodiscard]] QuadRange between(std::size_t first, std::size_t end) const {
        return {runStarts[first], runStarts[end] - runStarts[first]};
    }
};

} // namespace bakestone
