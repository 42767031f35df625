#include <bakestone/anim/pose.hpp>

#include "anim/affine.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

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

bool allFinite(Float4 values) {
    return !anyBit(bitsOf(values * splat(0.0F)) << 1U); // Without the sign, as -0 is clean too.
}

/// `part` under `parent`, with the axes of `root` at the size that `parent` has in place of the parent's own.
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

void hideSkippedAndBroken(std::span<const PartPose> parts, std::span<PartMatrix> matrices) {
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (parts[i].skipDraw || !allFinite(squaresOf(Affine::load(matrices[i])))) {
            matrices[i] = PartMatrix::hidden();
        }
    }
}

} // namespace

Pose::Pose(Skeleton skeleton)
    : skeleton_(std::move(skeleton)), parts_(skeleton_.bones().size()), slots_(skeleton_.slots().size()),
      drawOrder_(slots_.size()) {
    reset();
}

void Pose::reset() {
    const detail::SkeletonData& data = skeleton_.data();
    // As one block: the library would copy a type with default member values piece by piece.
    if (!parts_.empty()) {
        std::memcpy(parts_.data(), data.restParts.data(), std::span(parts_).size_bytes());
    }
    for (std::size_t i = 0; i < slots_.size(); ++i) {
        slots_[i] = data.restSlots[i];
        drawOrder_[i] = static_cast<SlotId>(i);
    }
}

void Pose::compose(const glm::mat4& root, std::span<PartMatrix> out) const {
    assert(out.size() == parts_.size());
    const std::span<const PartPose> parts = parts_;
    const PartPose* rests = skeleton_.data().restParts.data();
    const std::span<const detail::SkeletonData::Link> links = skeleton_.data().links;
    PartMatrix rootRows;
    Affine::fromMat4(root).store(rootRows);

    Float4 sum = splat(0.0F);
    bool skipped = false;
    for (std::size_t first = 0; first < parts.size(); first += 64) {
        const std::size_t count = std::min<std::size_t>(64, parts.size() - first);
        std::uint64_t moved = findMovedLocals(parts.subspan(first, count), rests + first, &out[first]);
        for (std::size_t i = first; i < first + count; ++i, moved >>= 1U) {
            const PartPose& part = parts[i];
            const auto& link = links[i];
            const PartMatrix& parent = link.parent == kNoBone ? rootRows : out[indexOf(link.parent)];
            Affine matrix = Affine::load(parent);
            if (!part.visible) [[unlikely]] {
                matrix = Affine{}; // Zero is `PartMatrix::hidden`, and hides all that is multiplied under it.
            } else if (part.absoluteRotation) [[unlikely]] {
                matrix = Affine::fromMat4(turnedInModelSpace(root, parent.toMat4(), part));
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

glm::mat4 Pose::matrixOf(BoneId id) const {
    const auto& links = skeleton_.data().links;
    // From the bone upwards, so that no stack is needed.
    glm::mat4 matrix(1.0F);
    for (; id != kNoBone; id = links[indexOf(id)].parent) {
        const PartPose& part = (*this)[id];
        if (part.absoluteRotation) {
            return turnedInModelSpace(glm::mat4(1.0F), matrixOf(links[indexOf(id)].parent), part) * matrix;
        }
        matrix = part.matrix() * matrix;
    }
    return matrix;
}

glm::mat4 Pose::matrixOf(LocatorId id) const {
    const Locator& locator = skeleton_[id];
    glm::mat4 matrix = matrixOf(locator.bone) * locator.offset.matrix();
    for (int axis = 0; axis < 3 && !locator.inheritScale; ++axis) {
        const float size = glm::length(matrix[axis]);
        matrix[axis] *= size > 0.0F ? locator.offset.scale()[axis] / size : 0.0F;
    }
    return matrix;
}

glm::mat4 Pose::matrixOf(SlotId id) const {
    const Slot& slot = skeleton_[id];
    return slot.locator ? matrixOf(*slot.locator) : matrixOf(slot.bone);
}

bool Pose::isVisible(BoneId id) const {
    while (id != kNoBone && (*this)[id].visible) {
        id = skeleton_[id].parent;
    }
    return id == kNoBone;
}

} // namespace bakestone
