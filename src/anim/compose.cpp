#include "anim/compose.hpp"

#include "anim/affine.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace bakestone {
namespace {

/// Compares bits, which takes a few instructions for all nine numbers.
bool sameTransform(const PartPose& a, const PartPose& b) {
    static_assert(offsetof(PartPose, zScale) == 8 * sizeof(float));
    const auto difference = [&](std::size_t offset) {
        return bitsOf(load4(reinterpret_cast<const std::byte*>(&a) + offset)) ^
               bitsOf(load4(reinterpret_cast<const std::byte*>(&b) + offset));
    };
    return !anyBit(difference(offsetof(PartPose, x)) | difference(offsetof(PartPose, yRot)) |
                   difference(offsetof(PartPose, zRot)));
}

/// Sets `out` to the local matrix of each part that has left its rest, and gives their bits. At most 64
/// parts.
std::uint64_t findMovedLocals(std::span<const PartPose> parts, const PartPose* rests, PartMatrix* out) {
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
        const std::array<Affine, 4> locals =
            localMatrices({&parts[four[0]], &parts[four[1]], &parts[four[2]], &parts[four[3]]});
        for (std::size_t i = 0; i < four.size(); ++i) {
            locals[i].store(out[four[i]]);
        }
    }
    return moved;
}

/// Finite when the matrix is small enough to leave any cube finite.
Float4 squaresOf(const Affine& matrix) {
    return matrix.x * matrix.x + matrix.y * matrix.y + matrix.z * matrix.z;
}

void hideSkippedAndBroken(std::span<const PartPose> parts, std::span<PartMatrix> matrices) {
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (parts[i].skipDraw || !allFinite(squaresOf(Affine::load(matrices[i])))) {
            matrices[i] = PartMatrix::hidden();
        }
    }
}

#if defined(__GNUC__) && defined(__x86_64__)
#define BAKESTONE_MAY_HAVE_AVX2

/// The plain code, inlined and so compiled again.
[[gnu::target("avx2,fma"), gnu::flatten]] void composeWithAvx2(const detail::SkeletonData& skeleton,
                                                               std::span<const PartPose> parts,
                                                               const glm::mat4& root,
                                                               std::span<PartMatrix> out) {
    composePlain(skeleton, parts, root, out);
}
#endif

} // namespace

glm::mat4 turnedInModelSpace(const glm::mat4& root, const glm::mat4& parent, PartPose part) {
    glm::mat4 base = root;
    for (int axis = 0; axis < 3; ++axis) {
        const float size = glm::length(root[axis]);
        base[axis] *= size > 0.0F ? glm::length(parent[axis]) / size : 0.0F;
    }
    base[3] = parent * glm::vec4(part.position() / kPixelsPerBlock, 1.0F);
    part.setPos(glm::vec3(0.0F));
    return base * part.matrix();
}

void composePlain(const detail::SkeletonData& skeleton, std::span<const PartPose> parts,
                  const glm::mat4& root, std::span<PartMatrix> out) {
    const PartPose* rests = skeleton.restParts.data();
    const std::span<const detail::SkeletonData::Link> links = skeleton.links;
    const Affine rootRows = Affine::fromMat4(root);
    Affine matrix = rootRows; // Of the latest bone, which is often the next one's parent.

    Float4 sum = splat(0.0F);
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
                matrix = Affine::load(out[indexOf(link.parent)]);
            }
            if (!part.visible) [[unlikely]] {
                matrix = Affine{}; // Zero is `PartMatrix::hidden`, and hides all that is multiplied under it.
            } else if (part.absoluteRotation) [[unlikely]] {
                matrix = Affine::fromMat4(turnedInModelSpace(root, matrix.toMat4(), part));
            } else if ((moved & 1U) != 0) {
                matrix = matrix * Affine::load(out[i]);
            } else if (!link.restsOnParent) {
                matrix = matrix * Affine::load(link.restLocal);
            }
            matrix.store(out[i]);
            sum = sum + squaresOf(matrix);
            skipped |= part.skipDraw;
        }
    }
    if (skipped || !allFinite(sum)) [[unlikely]] {
        hideSkippedAndBroken(parts, out);
    }
}

void composeFastest(const detail::SkeletonData& skeleton, std::span<const PartPose> parts,
                    const glm::mat4& root, std::span<PartMatrix> out) {
#ifdef BAKESTONE_MAY_HAVE_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        composeWithAvx2(skeleton, parts, root, out);
        return;
    }
#endif
    composePlain(skeleton, parts, root, out);
}

} // namespace bakestone
