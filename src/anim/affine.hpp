#pragma once

#include "anim/float4.hpp"
#include "anim/sincos.hpp"

#include <bakestone/anim/skeleton.hpp>
#include <bakestone/core/mesh.hpp>

#include <cmath>
#include <numbers>

namespace bakestone {

/// A `PartMatrix` in registers.
struct Affine {
    Float4 x;
    Float4 y;
    Float4 z;

    [[nodiscard]] static Affine load(const PartMatrix& matrix) {
        return {load4(matrix.rows.data()), load4(&matrix.rows[1]), load4(&matrix.rows[2])};
    }

    void store(PartMatrix& matrix) const {
        store4(matrix.rows.data(), x);
        store4(&matrix.rows[1], y);
        store4(&matrix.rows[2], z);
    }

    [[nodiscard]] friend Affine operator*(const Affine& a, const Affine& b) {
        const auto row = [&b](Float4 r) {
            const Float4 translation = floatsOf(bitsOf(r) & Bits4{0, 0, 0, ~0U});
            return (broadcast<0>(r) * b.x + broadcast<1>(r) * b.y) + (broadcast<2>(r) * b.z + translation);
        };
        return {row(a.x), row(a.y), row(a.z)};
    }
};

/// A part's three angles, in the range that `sinCos` is good for.
[[nodiscard]] inline Float4 anglesOf(const PartPose& part) {
    if (std::abs(part.xRot) + std::abs(part.yRot) + std::abs(part.zRot) < kSinCosRange) [[likely]] {
        return Float4{part.xRot, part.yRot, part.zRot, 0.0F};
    }
    const auto wrap = [](double radians) {
        return static_cast<float>(std::remainder(radians, 2.0 * std::numbers::pi));
    };
    return Float4{wrap(part.xRot), wrap(part.yRot), wrap(part.zRot), 0.0F};
}

/// T(position / 16) Rz Ry Rx S(scale).
[[nodiscard]] inline Affine localMatrix(const PartPose& part) {
    const auto [sine, cosine] = sinCos(anglesOf(part));
    // The rows of Rx S, then each further turn as a mix of two rows.
    const Float4 scale{part.xScale, part.yScale, part.zScale, 0.0F};
    const Float4 row0 = scale * Float4{1.0F, 0.0F, 0.0F, 0.0F};
    const Float4 alongY = scale * Float4{0.0F, 1.0F, 0.0F, 0.0F};
    const Float4 alongZ = scale * Float4{0.0F, 0.0F, 1.0F, 0.0F};
    const Float4 row1 = alongY * broadcast<0>(cosine) - alongZ * broadcast<0>(sine);
    const Float4 row2 = alongY * broadcast<0>(sine) + alongZ * broadcast<0>(cosine);
    const Float4 yawed = row0 * broadcast<1>(cosine) + row2 * broadcast<1>(sine);

    const Float4 toBlocks{0.0F, 0.0F, 0.0F, 1.0F / kPixelsPerBlock};
    return {yawed * broadcast<2>(cosine) - row1 * broadcast<2>(sine) + splat(part.x) * toBlocks,
            yawed * broadcast<2>(sine) + row1 * broadcast<2>(cosine) + splat(part.y) * toBlocks,
            row2 * broadcast<1>(cosine) - row0 * broadcast<1>(sine) + splat(part.z) * toBlocks};
}

} // namespace bakestone
