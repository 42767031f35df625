#include <bakestone/core/fly_camera.hpp>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/ext/scalar_constants.hpp>

#include <algorithm>
#include <cmath>

namespace bakestone {

Camera FlyCamera::camera(float aspect) const {
    const glm::mat4 pitched = glm::rotate(glm::mat4(1.0F), pitch, {1.0F, 0.0F, 0.0F});
    return {position, glm::rotate(pitched, -yaw, {0.0F, 1.0F, 0.0F}),
            glm::perspectiveRH_NO(fovY, aspect, nearPlane, farPlane)};
}

void FlyCamera::turn(float yawBy, float pitchBy) {
    constexpr float kStraightDown = glm::pi<float>() / 2.0F;
    yaw += yawBy;
    pitch = std::clamp(pitch + pitchBy, -kStraightDown, kStraightDown);
}

void FlyCamera::lookAt(const glm::dvec3& target) {
    const glm::dvec3 back = position - target;
    const double level = std::hypot(back.x, back.z);
    if (level > 0.0) {
        yaw = static_cast<float>(std::atan2(back.x, back.z));
    }
    if (back != glm::dvec3(0.0)) {
        pitch = static_cast<float>(std::atan2(back.y, level));
    }
}

void FlyCamera::move(const glm::vec3& by) {
    const float sine = std::sin(yaw);
    const float cosine = std::cos(yaw);
    position += glm::dvec3(by.x * cosine - by.z * sine, by.y, -by.x * sine - by.z * cosine);
}

} // namespace bakestone
