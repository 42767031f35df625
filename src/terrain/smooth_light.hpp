#pragma once

#include "terrain/padded_section.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace bakestone {

/// For each corner of a face, in a lane of 16 bits, what the four cells around it add up to.
struct CornerSums {
    std::uint64_t samples = 0;
    /// A cell with no light at all is taken to be solid, and has no say in the corner's light. So every face
    /// that shares a corner in one plane gives it the same value.
    std::uint64_t litCells = 0;

    /// The mean block light | the mean sky light << 16, each level * 16.
    [[nodiscard]] std::uint32_t lightAt(std::size_t corner) const {
        static constexpr std::array<std::uint32_t, 5> kShares = {0, 1024, 512, 342, 256};
        const auto sum = static_cast<std::uint32_t>(samples >> 16U * corner);
        return ((sum & 0x3FU) | (sum & 0xFC0U) << 10U) * kShares[litCells >> 16U * corner & 7U] >> 6U &
               0xFF00FFU;
    }

    /// Out of 256. Each of the four cells that darkens corners takes a fifth.
    [[nodiscard]] std::uint32_t brightnessAt(std::size_t corner) const {
        return 256 - 51 * static_cast<std::uint32_t>(samples >> (16U * corner + 12U) & 7U);
    }
};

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

[[nodiscard]] constexpr std::uint32_t flatLightOf(LightSample sample) {
    return (sample & 0x0FU) << 4U | (sample & 0x3C0U) << 6U;
}

/// Channel by channel.
[[nodiscard]] constexpr std::uint32_t brighterOf(std::uint32_t a, std::uint32_t b) {
    return std::max(a & 0xFFU, b & 0xFFU) | std::max(a & 0xFF00U, b & 0xFF00U);
}

/// Works on the four corners at once. `cell` points at the block's own sample.
[[nodiscard]] inline CornerSums sumCorners(const LightSample* cell, Direction direction, bool flush) {
    constexpr std::uint64_t kLanes = 0x0001000100010001U;
    constexpr std::uint64_t kOpaque = 0x8000U * kLanes;
    constexpr std::uint64_t kDarkens = 0x1000U * kLanes;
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
    // An inner face of a block that lets no light in is lit from outside.
    const std::uint64_t centre =
        (*base | ((*base & kSampleLightBits) == 0 ? *beyond & kSampleLightBits : 0U)) * kLanes;

    const auto gather = [base](std::ptrdiff_t a, std::ptrdiff_t b, std::ptrdiff_t c, std::ptrdiff_t d) {
        return base[a] | std::uint64_t{base[b]} << 16U | std::uint64_t{base[c]} << 32U |
               std::uint64_t{base[d]} << 48U;
    };
    const auto [u, v] = kStrides[indexOf(direction)];
    const std::uint64_t sides = gather(-v, u, v, -u);
    const std::uint64_t shutBits = sides & std::rotl(sides, 16) & kOpaque;
    const std::uint64_t shut = shutBits - (shutBits >> 15U);
    const std::uint64_t diagonals = (gather(-u - v, u - v, u + v, v - u) & ~shut) | (kDarkens & shut);

    const auto total = [&](auto part) {
        const std::uint64_t ofSides = part(sides);
        return part(centre) + ofSides + std::rotl(ofSides, 16) + part(diagonals);
    };
    return {total([](std::uint64_t lanes) { return lanes & ~kOpaque; }),
            total([](std::uint64_t lanes) {
                return ((lanes & kSampleLightBits * kLanes) + kSampleLightBits * kLanes) & kDarkens;
            }) >>
                12U};
}

[[nodiscard]] inline QuadLight lightAtCorners(const PreparedQuad& quad, const CornerSums& sums) {
    QuadLight result;
    for (std::size_t i = 0; i < 4; ++i) {
        const std::uint32_t light = sums.lightAt(quad.corners[i]);
        result.light[i] = (light | light >> 8U) & 0xFFFFU;
        result.brightness[i] = sums.brightnessAt(quad.corners[i]);
    }
    return result;
}

/// Interpolates between the corners, so that a partial face matches the full ones in its plane.
[[nodiscard]] inline QuadLight lightBetweenCorners(const PreparedQuad& quad, const CornerSums& sums) {
    std::array<std::uint64_t, 4> spread{};
    for (std::size_t corner = 0; corner < 4; ++corner) {
        spread[corner] = sums.lightAt(corner) | std::uint64_t{sums.brightnessAt(corner)} << 32U;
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
