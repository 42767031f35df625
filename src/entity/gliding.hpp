#pragma once

// What a glider's gait and its wings both go by.

#include <bakestone/entity/mob_state.hpp>

#include <cmath>

namespace bakestone {

/// From 0, upright with folded wings, to 1.
inline constexpr MobValueName kGlideValue = "glide";

/// In blocks a tick, and never zero: a mob that has not moved since its last tick flies where it looks.
[[nodiscard]] inline glm::vec3 glideVelocity(const MobFrame& mob) {
    const MobState& state = mob.state;
    if (const glm::vec3 moved(state.previous ? state.position - state.previous->position : glm::dvec3(0.0));
        std::abs(moved.x) + std::abs(moved.y) + std::abs(moved.z) > 1e-4F) {
        return moved;
    }
    const float yaw = mob.bodyYaw + mob.netHeadYaw;
    return {-std::sin(yaw) * std::cos(mob.pitch), -std::sin(mob.pitch), std::cos(yaw) * std::cos(mob.pitch)};
}

} // namespace bakestone
