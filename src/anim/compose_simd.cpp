// A row of a matrix is four floats, so all of this works on vectors of 16 bytes. Wider targets bring fused
// multiplies.

#include "anim/compose.hpp"
#include "anim/sincos.hpp"
#include "core/simd.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "anim/compose_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace bakestone::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::Full128<float> kFloats;
constexpr hn::Full128<std::uint32_t> kWords;
constexpr hn::Full128<std::uint64_t> kPairs;
using Floats = hn::Vec<decltype(kFloats)>;
using Words = hn::Vec<decltype(kWords)>;
using FourParts = std::array<const PartPose*, 4>;

HWY_INLINE Floats load(const glm::vec4& vector) {
    return hn::LoadU(kFloats, &vector.x);
}

/// Four of a part's nine numbers, from the one at that byte.
HWY_INLINE Floats load(const PartPose& part, std::size_t offset) {
    static_assert(offsetof(PartPose, zScale) == 8 * sizeof(float));
    return hn::LoadU(kFloats,
                     reinterpret_cast<const float*>(reinterpret_cast<const std::byte*>(&part) + offset));
}

// Lanes are moved as whole numbers, which x86 processors shuffle twice as fast as floats.
HWY_INLINE Words bitsOf(Floats floats) {
    return hn::BitCast(kWords, floats);
}

template <int Lane>
HWY_INLINE Floats broadcast(Floats floats) {
    return hn::BitCast(kFloats, hn::Broadcast<Lane>(bitsOf(floats)));
}

/// Rows become columns.
HWY_INLINE std::array<Floats, 4> transposed(Floats a, Floats b, Floats c, Floats d) {
    const auto lowAb = hn::BitCast(kPairs, hn::InterleaveLower(kWords, bitsOf(a), bitsOf(b)));
    const auto lowCd = hn::BitCast(kPairs, hn::InterleaveLower(kWords, bitsOf(c), bitsOf(d)));
    const auto highAb = hn::BitCast(kPairs, hn::InterleaveUpper(kWords, bitsOf(a), bitsOf(b)));
    const auto highCd = hn::BitCast(kPairs, hn::InterleaveUpper(kWords, bitsOf(c), bitsOf(d)));
    return {hn::BitCast(kFloats, hn::InterleaveLower(kPairs, lowAb, lowCd)),
            hn::BitCast(kFloats, hn::InterleaveUpper(kPairs, lowAb, lowCd)),
            hn::BitCast(kFloats, hn::InterleaveLower(kPairs, highAb, highCd)),
            hn::BitCast(kFloats, hn::InterleaveUpper(kPairs, highAb, highCd))};
}

/// A `PartMatrix` in registers.
struct Affine {
    Floats x;
    Floats y;
    Floats z;
};

HWY_INLINE Affine load(const PartMatrix& matrix) {
    return {load(matrix.rows[0]), load(matrix.rows[1]), load(matrix.rows[2])};
}

/// The last row of `matrix` is taken to be (0, 0, 0, 1).
HWY_INLINE Affine rowsOf(const glm::mat4& matrix) {
    const auto rows = transposed(load(matrix[0]), load(matrix[1]), load(matrix[2]), load(matrix[3]));
    return {rows[0], rows[1], rows[2]};
}

HWY_INLINE void store(const Affine& matrix, PartMatrix& out) {
    hn::StoreU(matrix.x, kFloats, &out.rows[0].x);
    hn::StoreU(matrix.y, kFloats, &out.rows[1].x);
    hn::StoreU(matrix.z, kFloats, &out.rows[2].x);
}

HWY_INLINE Floats times(Floats row, const Affine& matrix) {
    static constexpr std::array<std::uint32_t, 4> kLastLane = {0, 0, 0, ~0U};
    const Floats translation = hn::And(row, hn::BitCast(kFloats, hn::LoadU(kWords, kLastLane.data())));
    return hn::MulAdd(broadcast<0>(row), matrix.x, broadcast<1>(row) * matrix.y) +
           hn::MulAdd(broadcast<2>(row), matrix.z, translation);
}

HWY_INLINE Affine times(const Affine& a, const Affine& b) {
    return {times(a.x, b), times(a.y, b), times(a.z, b)};
}

HWY_INLINE Floats seriesAt(const SeriesTerms& terms, Floats x2) {
    const Floats low = hn::MulAdd(hn::Set(kFloats, terms[1]), x2, hn::Set(kFloats, terms[0]));
    const Floats high = hn::MulAdd(hn::Set(kFloats, terms[3]), x2, hn::Set(kFloats, terms[2]));
    return hn::MulAdd(high, x2 * x2, low);
}

struct Turns {
    Floats sin;
    Floats cos;
};

/// `sinCosInRange` of each lane.
HWY_INLINE Turns turnsOf(Floats radians) {
    const Floats shift = hn::Set(kFloats, kRoundingShift);
    const Floats shifted = hn::MulAdd(radians, hn::Set(kFloats, kHalfTurnsPerRadian), shift);
    const Floats halfTurns = shifted - shift;
    const Floats sign = hn::BitCast(kFloats, hn::ShiftLeft<31>(bitsOf(shifted)));
    const Floats x = hn::NegMulAdd(halfTurns, hn::Set(kFloats, kPiPieces[1]),
                                   hn::NegMulAdd(halfTurns, hn::Set(kFloats, kPiPieces[0]), radians));
    const Floats x2 = x * x;
    return {hn::Xor(hn::MulAdd(x * x2, seriesAt(kSineTerms, x2), x), sign),
            hn::Xor(hn::MulAdd(x2, seriesAt(kCosineTerms, x2), hn::Set(kFloats, 1.0F)), sign)};
}

HWY_INLINE std::array<Floats, 2> turned(const Turns& angle, Floats from, Floats to) {
    return {hn::NegMulAdd(to, angle.sin, from * angle.cos), hn::MulAdd(from, angle.sin, to * angle.cos)};
}

HWY_INLINE std::array<Floats, 4> fourFields(const FourParts& parts, std::size_t offset) {
    return transposed(load(*parts[0], offset), load(*parts[1], offset), load(*parts[2], offset),
                      load(*parts[3], offset));
}

/// `PartPose::matrix` of four parts at once, with a lane for each.
HWY_INLINE void findLocals(const PartPose* all, const std::array<int, 4>& four, PartMatrix* out) {
    const FourParts parts = {&all[four[0]], &all[four[1]], &all[four[2]], &all[four[3]]};
    const auto [x, y, z, xRot] = fourFields(parts, offsetof(PartPose, x));
    const auto [yRot, zRot, xScale, yScale] = fourFields(parts, offsetof(PartPose, yRot));
    const Floats zScale = fourFields(parts, offsetof(PartPose, zRot))[3];

    const Floats squares = xRot * xRot + yRot * yRot + zRot * zRot;
    if (!hn::AllTrue(kFloats, squares < hn::Set(kFloats, kSinCosRange * kSinCosRange))) [[unlikely]] {
        for (const int index : four) {
            out[index] = all[index].matrix();
        }
        return;
    }
    const Turns aboutX = turnsOf(xRot);
    const Turns aboutY = turnsOf(yRot);
    const Turns aboutZ = turnsOf(zRot);

    // Each axis in turn is scaled, then turned about x, y and z.
    const Floats zero = hn::Zero(kFloats);
    const Floats xAxisX = xScale * aboutY.cos;
    const Floats yAxisZ = yScale * aboutX.sin;
    const Floats zAxisZ = zScale * aboutX.cos;
    const auto yAxis = turned(aboutZ, yAxisZ * aboutY.sin, yScale * aboutX.cos);
    const auto zAxis = turned(aboutZ, zAxisZ * aboutY.sin, zero - zScale * aboutX.sin);

    const Floats toBlocks = hn::Set(kFloats, 1.0F / kPixelsPerBlock);
    const auto xRows = transposed(xAxisX * aboutZ.cos, yAxis[0], zAxis[0], x * toBlocks);
    const auto yRows = transposed(xAxisX * aboutZ.sin, yAxis[1], zAxis[1], y * toBlocks);
    const auto zRows =
        transposed(zero - xScale * aboutY.sin, yAxisZ * aboutY.cos, zAxisZ * aboutY.cos, z * toBlocks);
    for (std::size_t i = 0; i < four.size(); ++i) {
        store({xRows[i], yRows[i], zRows[i]}, out[four[i]]);
    }
}

HWY_INLINE Words difference(const PartPose& a, const PartPose& b, std::size_t offset) {
    return bitsOf(load(a, offset)) ^ bitsOf(load(b, offset));
}

/// Compares bits, which takes a few instructions for all nine numbers.
HWY_INLINE bool sameTransform(const PartPose& a, const PartPose& b) {
    const auto any = difference(a, b, offsetof(PartPose, x)) | difference(a, b, offsetof(PartPose, yRot)) |
                     difference(a, b, offsetof(PartPose, zRot));
    return hn::AllTrue(kWords, any == hn::Zero(kWords));
}

/// Sets `out` to the local matrix of each part that has left its rest, and gives their bits. At most 64
/// parts.
HWY_INLINE std::uint64_t findMovedLocals(std::span<const PartPose> parts, const PartPose* rests,
                                         PartMatrix* out) {
    std::uint64_t moved = 0;
    for (std::size_t i = parts.size(); i-- > 0;) {
        moved = 2 * moved + (sameTransform(parts[i], rests[i]) ? 0 : 1);
    }
    for (std::uint64_t left = moved; left != 0;) {
        // When fewer than four are left, the first is done again.
        const int first = std::countr_zero(left);
        std::array<int, 4> four{};
        for (int& index : four) {
            index = left != 0 ? std::countr_zero(left) : first;
            left &= left - 1;
        }
        findLocals(parts.data(), four, out);
    }
    return moved;
}

/// Finite when the matrix is small enough to leave any cube finite.
HWY_INLINE Floats squaresOf(const Affine& matrix) {
    return hn::MulAdd(matrix.z, matrix.z, hn::MulAdd(matrix.y, matrix.y, matrix.x * matrix.x));
}

void hideSkippedAndBroken(std::span<const PartPose> parts, std::span<PartMatrix> matrices) {
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (parts[i].skipDraw || !hn::AllTrue(kFloats, hn::IsFinite(squaresOf(load(matrices[i]))))) {
            matrices[i] = PartMatrix::hidden();
        }
    }
}

void composeBones(const detail::SkeletonData& skeleton, std::span<const PartPose> parts,
                  const glm::mat4& root, std::span<PartMatrix> out) {
    const PartPose* rests = skeleton.restParts.data();
    const std::span<const detail::SkeletonData::Link> links = skeleton.links;
    const Floats zero = hn::Zero(kFloats);
    const Affine rootRows = rowsOf(root);
    Affine matrix = rootRows; // Of the latest bone, which is often the next one's parent.

    Floats sum = zero;
    bool skipped = false;
    for (std::size_t first = 0; first < parts.size(); first += 64) {
        const std::size_t count = std::min<std::size_t>(64, parts.size() - first);
        std::uint64_t moved = findMovedLocals(parts.subspan(first, count), rests + first, &out[first]);
        for (std::size_t i = first; i < first + count; ++i, moved >>= 1U) {
            const PartPose& part = parts[i];
            const auto& link = links[i];
            if (link.parent == kNoBone) {
                matrix = rootRows;
            } else if (indexOf(link.parent) + 1 != i) {
                matrix = load(out[indexOf(link.parent)]);
            }
            if (!part.visible) [[unlikely]] {
                matrix = {zero, zero,
                          zero}; // `PartMatrix::hidden`, which hides all that is multiplied under it.
            } else if (part.absoluteRotation) [[unlikely]] {
                store(matrix, out[i]);
                matrix = rowsOf(turnedInModelSpace(root, out[i].toMat4(), part));
            } else if ((moved & 1U) != 0) {
                matrix = times(matrix, load(out[i]));
            } else if (!link.restsOnParent) {
                matrix = times(matrix, load(link.restLocal));
            }
            store(matrix, out[i]);
            sum = sum + squaresOf(matrix);
            skipped |= part.skipDraw;
        }
    }
    if (skipped || !hn::AllTrue(kFloats, hn::IsFinite(sum))) [[unlikely]] {
        hideSkippedAndBroken(parts, out);
    }
}

} // namespace
} // namespace bakestone::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bakestone {

HWY_EXPORT(composeBones);

void composeBones(const detail::SkeletonData& skeleton, std::span<const PartPose> parts,
                  const glm::mat4& root, std::span<PartMatrix> out) {
    HWY_DYNAMIC_DISPATCH(composeBones)(skeleton, parts, root, out);
}

} // namespace bakestone
#endif
