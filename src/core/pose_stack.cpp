#include <bakestone/core/pose_stack.hpp>

#include "core/maths.hpp"

#include <glm/gtc/quaternion.hpp>

#include <cmath>

namespace bakestone {

glm::mat3 normalMatrix(const glm::mat4& pose) {
    // The cofactors are the inverse transpose times the determinant, and stay finite when that is zero.
    const glm::mat3 axes(pose);
    const glm::mat3 cofactors(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]),
                              glm::cross(axes[0], axes[1]));
    const float determinant = glm::dot(axes[0], cofactors[0]);
    return std::isnormal(determinant) ? cofactors * (std::cbrt(std::abs(determinant)) / determinant)
                                      : cofactors;
}

void PoseStack::mulPose(const glm::mat4& transform) {
    // Column by column, since the compiler neither inlines nor vectorises glm's product well.
    const auto turned = [pose = pose_](const glm::vec4& v) {
        return pose[0] * v.x + pose[1] * v.y + pose[2] * v.z + pose[3] * v.w;
    };
    pose_ = {turned(transform[0]), turned(transform[1]), turned(transform[2]), turned(transform[3])};
}

void PoseStack::mulPose(const glm::quat& rotation) {
    mulPose(glm::mat4_cast(rotation));
}

glm::vec3 PoseStack::transformNormal(const glm::vec3& direction) const {
    return unitOrZero(normal() * direction);
}

} // namespace bakestone
