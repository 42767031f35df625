#pragma once

#include <bakestone/core/baked_quad.hpp>
#include <bakestone/terrain/section.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace bakestone {

/// A terrain vertex, as it is uploaded.
struct SectionVertex {
    static constexpr unsigned kPositionBits = 21;
    static constexpr float kStepsPerBlock = 65536.0F;
    static constexpr float kMargin = 8.0F; ///< How far outside its section a vertex can lie, in blocks.

    /// The low and the high half of x | y << 21 | z << 42, each (blocks + `kMargin`) * `kStepsPerBlock`.
    std::array<std::uint32_t, 2> packedPosition{};
    Color color; ///< Its own, times tint, directional shade and ambient occlusion.
    std::array<std::uint16_t, 2> packedUv{}; ///< In the atlas, with 65535 as one.
    std::uint8_t blockLight = 0;             ///< Level * 16, so 0..240.
    std::uint8_t skyLight = 0;
    std::uint16_t flags = 0; ///< Surface tag | direction << 4 | is a fluid << 7.

    /// In blocks from the section's lowest corner.
    [[nodiscard]] glm::vec3 position() const;
    [[nodiscard]] glm::vec2 uv() const { return glm::vec2(packedUv[0], packedUv[1]) / 65535.0F; }
    [[nodiscard]] int surfaceTag() const { return flags & 15; }
    /// The side that its quad faces most.
    [[nodiscard]] Direction direction() const { return static_cast<Direction>(flags >> 4 & 7); }
    [[nodiscard]] bool isFluid() const { return flags >= 128; }

    bool operator==(const SectionVertex&) const = default;
};
static_assert(sizeof(SectionVertex) == 20);

/// Anticlockwise from the front, and one-sided. Draw the triangles 0 1 2 and 2 3 0: the mesher has chosen
/// that diagonal to suit the light.
using SectionQuad = std::array<SectionVertex, 4>;

/// Quads that face squarely one way go in that direction's bucket (`indexOf`), and the rest in the last.
inline constexpr std::size_t kFacingBuckets = 7;
inline constexpr std::uint8_t kAllFacings = 0x7F;

/// Neighbouring entries of `SectionMesh::quads`.
struct QuadRange {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

/// One section, ready to draw with its assets' atlas. A plain value that needs no GL.
struct SectionMesh {
    SectionPos position{0};
    /// The solid layer's buckets, then the cutout layer's, then the translucent quads, which have none.
    std::vector<SectionQuad> quads;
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
    [[nodiscard]] std::span<const SectionQuad> quadsOf(RenderLayer layer) const {
        return std::span(quads).subspan(range(layer).first, range(layer).count);
    }

    bool operator==(const SectionMesh&) const = default;

private:
    [[nodiscard]] QuadRange between(std::size_t first, std::size_t end) const {
        return {runStarts[first], runStarts[end] - runStarts[first]};
    }
};

} // namespace bakestone
