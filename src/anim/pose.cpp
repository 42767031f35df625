#include <bakestone/anim/pose.hpp>

#include "anim/compose.hpp"

#include <bakestone/core/precondition.hpp>

#include <glm/geometric.hpp>

#include <cstddef>
#include <cstring>
#include <utility>

namespace bakestone {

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
    gazeTaken_ = glm::vec2(0.0F);
    for (std::size_t i = 0; i < slots_.size(); ++i) {
        slots_[i] = data.restSlots[i];
        drawOrder_[i] = static_cast<SlotId>(i);
    }
}

void Pose::compose(const glm::mat4& root, std::span<PartMatrix> out) const {
    detail::precondition(out.size() == parts_.size(), "a pose composes into one matrix for each bone");
    composeBones(skeleton_.data(), parts_, root, out);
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
        id = skeleton_.data().links[indexOf(id)].parent;
    }
    return id == kNoBone;
}

} // namespace bakestone
