#pragma once

// A quad's four vertices are lit at once. Each has two neighbouring lanes of a `Shorts8`, like the two halves
// of a `LightSample`.

#include "core/lanes.hpp"
#include "terrain/padded_section.hpp"

#include <bit>
#include <cstdint>

namespace bakestone {

/// The light at a quad's vertices, or at the corners of its face.
struct QuadLight {
    Shorts8 levels;   ///< Block light and sky light, each level * 16.
    Shorts8 darkness; ///< What ambient occlusion takes, out of 256, twice over.

    /// All bits set to split the quad from vertex 1 to 3, or else none. Along the brighter diagonal a dark
    /// corner stays a corner, whichever way the quad is turned.
    [[nodiscard]] Bits4 prefersOtherDiagonal() const {
        const Bits4 light = (bitsOf(levels) & splatBits(0xFFFF)) + (bitsOf(levels) >> 16U);
        const Bits4 gloom = bitsOf(darkness) - light; // Any occlusion outweighs any light.
        const Bits4 diagonals = gloom + shuffled<2, 3, 0, 1>(gloom);
        return splatBits(0) - ((shuffled<1, 1, 1, 1>(diagonals) - shuffled<0, 0, 0, 0>(diagonals)) >> 31U);
    }

    /// As a vertex has them: block | sky << 8.
    [[nodiscard]] Bits4 packedLevels() const {
        return (bitsOf(levels) | bitsOf(levels) >> 8U) & splatBits(0xFFFF);
    }

    /// Darkens red, green and blue.
    [[nodiscard]] Bits4 dimmed(Bits4 colors) const {
        const Shorts8 brightness = splatShorts(256) - darkness;
        const Bits4 redAndBlue = bitsOf((shortsOf(colors) & splatShorts(0xFF)) * brightness >> 8U);
        const Bits4 green = bitsOf((shortsOf(colors) >> 8U) * brightness) & splatBits(0xFF00);
        return redAndBlue | green | (colors & splatBits(0xFF000000));
    }
};

[[nodiscard]] inline QuadLight flatLight(LightSample sample) {
    const Shorts8 samples = shortsOf(splatBits(std::bit_cast<std::uint32_t>(sample)));
    return {(samples & splatShorts(LightSample::kLevel)) << 4U, splatShorts(0)};
}

/// For each corner of a face, what the four cells around it add up to. `cell` points at the block's own.
[[nodiscard]] inline Shorts8 sumCorners(const LightSample* cell, const LightSteps& steps) {
    constexpr std::uint32_t kBothHalves = 0x10001;
    const LightSample* base = cell + steps.base;
    const auto at = [base](std::ptrdiff_t step) { return std::bit_cast<std::uint32_t>(base[step]); };

    // An inner face of a block that lets no light in is lit from outside.
    const std::uint32_t borrowed =
        (at(0) & LightSample::kLit) == 0 ? (LightSample::kLevel | LightSample::kLit) * kBothHalves : 0;
    const Bits4 center = splatBits(at(0) | (at(steps.outside) & borrowed));

    const std::ptrdiff_t u = steps.u;
    const std::ptrdiff_t v = steps.v;
    const Bits4 sides{at(-v), at(u), at(v), at(-u)};
    const Bits4 otherSides = shuffled<3, 0, 1, 2>(sides);
    // Two opaque sides shut the diagonal out, and it counts as one more that darkens.
    const Bits4 open = ((sides & otherSides) >> 31U) - splatBits(1);
    const Bits4 shut = splatBits(LightSample::kDarkens * kBothHalves);
    const Bits4 diagonals = shut ^ ((Bits4{at(-u - v), at(u - v), at(u + v), at(v - u)} ^ shut) & open);
    return (shortsOf(center) + shortsOf(sides)) + (shortsOf(otherSides) + shortsOf(diagonals));
}

[[nodiscard]] inline QuadLight lightAtCorners(Shorts8 sums) {
    // A cell with no light at all is taken to be solid, and has no say in the corner's light. So every face
    // that shares a corner in one plane gives it the same value.
    const Shorts8 lit = sums >> 8U & splatShorts(7);
    // 1024 / lit, rounded up, is a whole cubic for 1 to 4, and there is no instruction that divides lanes.
    const Shorts8 share = (splatShorts(2136) - lit * splatShorts(1498)) +
                          lit * lit * (splatShorts(429) - lit * splatShorts(43));
    // Each of the four cells that darkens corners takes a fifth.
    return {(sums & splatShorts(63)) * share >> 6U, (sums >> 12U & splatShorts(7)) * splatShorts(51)};
}

/// Interpolates between the corners, so that a partial face matches the full ones in its plane.
[[nodiscard]] inline QuadLight lightBetweenCorners(const QuadLight& corners, const CornerWeights& weights) {
    const auto twice = [](Bits4 low) { return shortsOf(low | low << 16U); };
    const Bits4 low = splatBits(0xFFFF);
    const std::array<Shorts8, 4> shares = {twice(weights[0] & low), twice(weights[0] >> 16U),
                                           twice(weights[1] & low), twice(weights[1] >> 16U)};
    const auto mix = [&](Shorts8 values) {
        const Bits4 pairs = bitsOf(values);
        return (shortsOf(shuffled<0, 0, 0, 0>(pairs)) * shares[0] +
                shortsOf(shuffled<1, 1, 1, 1>(pairs)) * shares[1]) +
               (shortsOf(shuffled<2, 2, 2, 2>(pairs)) * shares[2] +
                shortsOf(shuffled<3, 3, 3, 3>(pairs)) * shares[3]);
    };
    // Both round towards the brighter.
    return {(mix(corners.levels) + splatShorts(128)) >> 8U, (mix(corners.darkness) + splatShorts(127)) >> 8U};
}

/// `cell` points at the sample of the quad's block.
[[nodiscard]] inline QuadLight lightOf(const PreparedQuad& quad, const LightSample* cell) {
    if (quad.lighting == PreparedQuad::Lighting::Flat) {
        return flatLight(cell[quad.steps.base]);
    }
    const QuadLight corners = lightAtCorners(sumCorners(cell, quad.steps));
    return quad.lighting == PreparedQuad::Lighting::Corners ? corners
                                                            : lightBetweenCorners(corners, quad.weights);
}

} // namespace bakestone
