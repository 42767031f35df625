#pragma once

#include <bakestone/terrain/section_quads.hpp>

#include <cstdint>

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

[[nodiscard]] constexpr PackedOffset packBlocks(const glm::ivec3& blocks) {
    return packSteps(blocks.x, blocks.y, blocks.z) * static_cast<PackedOffset>(SectionVertex::kStepsPerBlock);
}

/// The `packedPosition` of a point in the section's first cell.
[[nodiscard]] inline std::array<std::uint32_t, 2> packPosition(const glm::vec3& point) {
    const PackedOffset packed = packBlocks(glm::ivec3(SectionVertex::kMargin)) + packOffset(point);
    return {static_cast<std::uint32_t>(packed), static_cast<std::uint32_t>(packed >> 32U)};
}

[[nodiscard]] constexpr std::uint8_t vertexFlags(int surfaceTag, Direction direction, bool fluid) {
    return static_cast<std::uint8_t>((static_cast<unsigned>(surfaceTag) & 15U) |
                                     static_cast<unsigned>(direction) << 4U | (fluid ? 128U : 0U));
}

} // namespace bakestone
