#pragma once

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

/// The last four bytes of a `SectionVertex` are its light, then these flags.
[[nodiscard]] constexpr std::uint32_t flagBits(int surfaceTag, Direction direction, bool fluid) {
    return ((static_cast<std::uint32_t>(surfaceTag) & 15U) | static_cast<std::uint32_t>(direction) << 4U |
            (fluid ? 128U : 0U))
           << 16U;
}

inline void writeVertex(SectionVertex& vertex, PackedOffset position, std::uint32_t color, std::uint32_t uv,
                        std::uint32_t lastBytes) {
    const std::uint64_t colorAndUv = color | std::uint64_t{uv} << 32U;
    auto* bytes = reinterpret_cast<std::byte*>(&vertex);
    std::memcpy(bytes, &position, 8);
    std::memcpy(bytes + 8, &colorAndUv, 8);
    std::memcpy(bytes + 16, &lastBytes, 4);
}

/// Scales red, green and blue by `brightness` / 256.
[[nodiscard]] constexpr std::uint32_t dimmed(std::uint32_t color, std::uint32_t brightness) {
    return ((color & 0xFF00FFU) * brightness >> 8U & 0xFF00FFU) |
           ((color & 0xFF00U) * brightness >> 8U & 0xFF00U) | (color & 0xFF000000U);
}

[[nodiscard]] constexpr std::uint32_t bitsOf(Color color) {
    return std::bit_cast<std::uint32_t>(color);
}

/// How bright a face is for the way that it looks.
[[nodiscard]] constexpr Color shadeOf(Direction direction) {
    constexpr std::array<std::uint8_t, 6> kShades = {128, 255, 204, 204, 153, 153};
    const std::uint8_t shade = kShades[indexOf(direction)];
    return {shade, shade, shade};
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
inline constexpr CellDepth kCentreDepth = 128;
inline constexpr CellDepth kInnerSkinDepth = 0;
inline constexpr CellDepth kOuterSkinDepth = 255;

} // namespace bakestone
