#pragma once

#include "anim/sincos.hpp"
#include "core/float4.hpp"

#include <bakestone/anim/skeleton.hpp>
#include <bakestone/core/mesh.hpp>

#include <array>
#include <cmath>
#include <cstddef>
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

    /// The last row of `matrix` is taken to be (0, 0, 0, 1).
    [[nodiscard]] static Affine fromMat4(const glm::mat4& matrix) {
        const auto rows =
            transposed(load4(&matrix[0]), load4(&matrix[1]), load4(&matrix[2]), load4(&matrix[3]));
        return {rows[0], rows[1], rows[2]};
    }

    [[nodiscard]] glm::mat4 toMat4() const {
        return std::bit_cast<glm::mat4>(transposed(x, y, z, Float4{0.0F, 0.0F, 0.0F, 1.0F}));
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

/// `localMatrix` of four parts at once, with a lane for each: about twice as fast.
[[nodiscard]] inline std::array<Affine, 4> localMatrices(const std::array<const PartPose*, 4>& parts) {
    const auto fourFields = [&](std::size_t offset) {
        const auto of = [&](std::size_t i) {
            return load4(reinterpret_cast<const std::byte*>(parts[i]) + offset);
        };
        return transposed(of(0), of(1), of(2), of(3));
    };
    const auto [x, y, z, xRot] = fourFields(offsetof(PartPose, x));
    const auto [yRot, zRot, xScale, yScale] = fourFields(offsetof(PartPose, yRot));
    const Float4 zScale{parts[0]->zScale, parts[1]->zScale, parts[2]->zScale, parts[3]->zScale};

    const Float4 spare = splat(kSinCosRange * kSinCosRange) - (xRot * xRot + yRot * yRot + zRot * zRot);
    if (anyBit(bitsOf(spare) >> 31U)) [[unlikely]] {
        return {localMatrix(*parts[0]), localMatrix(*parts[1]), localMatrix(*parts[2]),
                localMatrix(*parts[3])};
    }
    const SinCos4 aboutX = sinCos(xRot);
    const SinCos4 aboutY = sinCos(yRot);
    const SinCos4 aboutZ = sinCos(zRot);

    // Each axis in turn is scaled, then turned about x, y and z.
    const auto turned = [](const SinCos4& angle, Float4 from, Float4 to) {
        return std::array{from * angle.cos - to * angle.sin, from * angle.sin + to * angle.cos};
    };
    const Float4 zero = splat(0.0F);
    const Float4 xAxisX = xScale * aboutY.cos;
    const Float4 yAxisZ = yScale * aboutX.sin;
    const Float4 zAxisZ = zScale * aboutX.cos;
    const auto yAxis = turned(aboutZ, yAxisZ * aboutY.sin, yScale * aboutX.cos);
    const auto zAxis = turned(aboutZ, zAxisZ * aboutY.sin, zero - zScale * aboutX.sin);

    const Float4 toBlocks = splat(1.0F / kPixelsPerBlock);
    const auto xRows = transposed(xAxisX * aboutZ.cos, yAxis[0], zAxis[0], x * toBlocks);
    const auto yRows = transposed(xAxisX * aboutZ.sin, yAxis[1], zAxis[1], y * toBlocks);
    const auto zRows =
        transposed(zero - xScale * aboutY.sin, yAxisZ * aboutY.cos, zAxisZ * aboutY.cos, z * toBlocks);
    return {{{xRows[0], yRows[0], zRows[0]},
             {xRows[1], yRows[1], zRows[1]},
             {xRows[2], yRows[2], zRows[2]},
             {xRows[3], yRows[3], zRows[3]}}};
}

} // namespace bakestone
