#include <bakestone/core/follow_camera.hpp>

#include <glm/common.hpp>

#include <cmath>

namespace bakestone {

void FollowCamera::follow(const glm::dvec3& target, const glm::vec2& cursor, float seconds) {
    const glm::dvec2 slide = glm::clamp(2.0F * cursor - 1.0F, -1.0F, 1.0F) * lean;
    const double sine = std::sin(orbit.yaw);
    const double cosine = std::cos(orbit.yaw);
    const glm::dvec3 goal =
        target + glm::dvec3(slide.x * cosine + slide.y * sine, 0.0, slide.y * cosine - slide.x * sine);
    if (!std::isfinite(goal.x + goal.y + goal.z + seconds) || seconds < 0.0F) {
        return;
    }
    if (!(lag > 0.0F)) {
        jumpTo(goal);
        return;
    }
    // The exact solution for a critically damped spring, so that long steps and short ones agree.
    const double stiffness = 2.0 / lag;
    const double decay = std::exp(-stiffness * seconds);
    const glm::dvec3 offset = orbit.target - goal;
    const glm::dvec3 push = (velocity + stiffness * offset) * double{seconds};
    orbit.target = goal + (offset + push) * decay;
    velocity = (velocity - stiffness * push) * decay;
}

void FollowCamera::jumpTo(const glm::dvec3& target) {
    orbit.target = target;
    velocity = glm::dvec3(0.0);
}

} // namespace bakestone
