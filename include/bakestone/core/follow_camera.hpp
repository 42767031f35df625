#pragma once

#include <bakestone/core/orbit_camera.hpp>

namespace bakestone {

/// A camera that trails a moving target and leans towards the cursor. It moves the same at any frame rate.
struct FollowCamera {
    /// Its angles and distance are yours to set. `follow` moves its target.
    OrbitCamera orbit{.pitch = glm::radians(55.0F), .distance = 20.0F};
    float lag = 0.2F;  ///< About how many seconds it runs behind. With 0 it keeps up.
    float lean = 3.0F; ///< How many blocks it slides over the ground with the cursor at an edge.
    glm::dvec3 velocity{0.0};

    [[nodiscard]] Camera camera(float aspect) const { return orbit.camera(aspect); }

    /// Call once a frame, with the seconds since the last. `cursor` is as for `Camera::rayThrough`.
    void follow(const glm::dvec3& target, const glm::vec2& cursor, float seconds);
    /// Goes there at once, as after a respawn.
    void jumpTo(const glm::dvec3& target);
};

} // namespace bakestone
