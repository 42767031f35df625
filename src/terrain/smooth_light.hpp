#pragma once

#include "terrain/padded_section.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace bakestone {

/// For each corner of a face, in 16 bits, the sum of the four `LightSample`s around it.
using CornerSums = std::uint64_t;

/// The light at a quad's vertices.
struct QuadLight {
    std::array<std::uint32_t, 4> light{};      ///< As a vertex has it: block | sky << 8, each level * 16.
    std::array<std::uint32_t, 4> brightness{}; ///< What ambient occlusion leaves, out of 256.

    /// Whether to split the quad from vertex 1 to 3. Along the brighter diagonal a dark corner stays a
    /// corner, whichever way the quad is turned.
    [[nodiscard]] bool prefersOtherDiagonal() const {
        const auto score = [&](std::size_t i) {
            return (brightness[i] << 10U) + (light[i] & 255U) + (light[i] >> 8U);
        };
        return score(1) + score(3) > score(0) + score(2);
    }
};

inline constexpr LightSample kSampleLightBits = 0x0FFF;

/// For a sum of four samples.
[[nodiscard]] constexpr std::uint32_t vertexLightOf(std::uint32_t sum) {
    return (sum & 0x3FU) << 2U | (sum & 0xFC0U) << 4U;
}

/// Each of the four cells that darkens corners takes a fifth.
[[nodiscard]] constexpr std::uint32_t brightnessOf(std::uint32_t sum) {
    return 256 - 51 * (sum >> 12U & 7U);
}

[[nodiscard]] constexpr std::uint32_t flatLightOf(LightSample sample) {
    return vertexLightOf((sample & kSampleLightBits) * 4U);
}

/// Channel by channel.
[[nodiscard]] constexpr std::uint32_t brighterOf(std::uint32_t a, std::uint32_t b) {
    return std::max(a & 0xFFU, b & 0xFFU) | std::max(a & 0xFF00U, b & 0xFF00U);
}

/// Works on the four corners at once, as the lanes of one word. `cell` points at the block's own sample.
[[nodiscard]] inline CornerSums sumCorners(const LightSample* cell, Direction direction, bool flush) {
    constexpr std::uint64_t kLanes = 0x0001000100010001U;
    constexpr std::uint64_t kOpaque = 0x8000U * kLanes;
    constexpr std::uint64_t kDarkens = 0x1000U;
    static constexpr auto kStrides = [] {
        constexpr std::array<int, 3> kByAxis = {1, PaddedSection::kStrideY, PaddedSection::kStrideZ};
        std::array<std::array<std::ptrdiff_t, 2>, 6> strides{};
        for (const Direction side : kDirections) {
            strides[indexOf(side)] = {kByAxis[faceAxesOf(side).u], kByAxis[faceAxesOf(side).v]};
        }
        return strides;
    }();

    const LightSample* beyond = cell + PaddedSection::kSteps[indexOf(direction)];
    const LightSample* base = flush ? beyond : cell;
    const std::uint64_t centreLight =
        (flush || (*beyond & 0x8000U) == 0 ? *beyond : *cell) & kSampleLightBits;
    const std::uint64_t centre = centreLight * kLanes;

    const auto gather = [base](std::ptrdiff_t a, std::ptrdiff_t b, std::ptrdiff_t c, std::ptrdiff_t d) {
        return base[a] | std::uint64_t{base[b]} << 16U | std::uint64_t{base[c]} << 32U |
               std::uint64_t{base[d]} << 48U;
    };
    const auto wholeLanes = [](std::uint64_t topBits) { return topBits - (topBits >> 15U); };
    // A cell with no light at all is solid, and would only darken the corner a second time.
    const auto litLikeCentre = [&](std::uint64_t samples) {
        const std::uint64_t unlit = ~((samples & kSampleLightBits * kLanes) + 0x7FFFU * kLanes) & kOpaque;
        return (samples & ~kOpaque) | (centre & wholeLanes(unlit));
    };

    const auto [u, v] = kStrides[indexOf(direction)];
    const std::uint64_t sides = gather(-v, u, v, -u);
    const std::uint64_t shut = wholeLanes(sides & std::rotl(sides, 16) & kOpaque);
    const std::uint64_t diagonals =
        (gather(-u - v, u - v, u + v, v - u) & ~shut) | (kDarkens * kLanes & shut);
    const std::uint64_t litSides = litLikeCentre(sides);
    return centre + (*base & kDarkens) * kLanes + litSides + std::rotl(litSides, 16) +
           litLikeCentre(diagonals);
}

[[nodiscard]] inline QuadLight lightAtCorners(const PreparedQuad& quad, CornerSums sums) {
    QuadLight result;
    for (std::size_t i = 0; i < 4; ++i) {
        const auto sum = static_cast<std::uint32_t>(sums >> 16U * quad.corners[i]);
        result.light[i] = vertexLightOf(sum);
        result.brightness[i] = brightnessOf(sum);
    }
    return result;
}

/// Interpolates between the corners, so that a partial face matches the full ones in its plane.
[[nodiscard]] inline QuadLight lightBetweenCorners(const PreparedQuad& quad, CornerSums sums) {
    std::array<std::uint64_t, 4> spread{}; // Block light, sky light << 16 and brightness << 32.
    for (std::size_t corner = 0; corner < 4; ++corner) {
        const auto sum = static_cast<std::uint32_t>(sums >> 16U * corner);
        spread[corner] =
            (sum & 0x3FU) << 2U | (sum & 0xFC0U) << 12U | std::uint64_t{brightnessOf(sum)} << 32U;
    }
    QuadLight result;
    for (std::size_t i = 0; i < 4; ++i) {
        const std::array<std::uint16_t, 4>& weights = quad.weights[i];
        const std::uint64_t mixed = spread[0] * weights[0] + spread[1] * weights[1] + spread[2] * weights[2] +
                                    spread[3] * weights[3] + 0x0080'0080'0080U;
        result.light[i] = static_cast<std::uint32_t>((mixed >> 8U & 0xFFU) | (mixed >> 16U & 0xFF00U));
        result.brightness[i] = static_cast<std::uint32_t>(mixed >> 40U);
    }
    return result;
}

} // namespace bakestone
