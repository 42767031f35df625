#include <bakestone/core/pose_stack.hpp>

#include "core/float4.hpp"
#include "core/maths.hpp"

#include <glm/gtc/quaternion.hpp>

#include <array>
#include <bit>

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
    const Float4 x = load4(&pose_[0]);
    const Float4 y = load4(&pose_[1]);
    const Float4 z = load4(&pose_[2]);
    const Float4 w = load4(&pose_[3]);
    const auto turned = [&](const glm::vec4& v) {
        return x * splat(v.x) + y * splat(v.y) + z * splat(v.z) + w * splat(v.w);
    };
    pose_ = std::bit_cast<glm::mat4>(
        std::array{turned(transform[0]), turned(transform[1]), turned(transform[2]), turned(transform[3])});
}

void PoseStack::mulPose(const glm::quat& rotation) {
    mulPose(glm::mat4_cast(rotation));
}

glm::vec3 PoseStack::transformNormal(const glm::vec3& direction) const {
    return unitOrZero(normal() * direction);
}

} // namespace bakestone
