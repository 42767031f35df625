#pragma once

#include "game/kit/units.hpp"

#include <bakestone/terrain/terrain.hpp>

namespace game {

/// An upright box that forces move and blocks stop. Unless it flies, it falls, climbs low steps, and will not
/// go over the edge of a drop: that is all that keeps walkers out of deep water.
struct Body {
    static constexpr double kStepHeight = 0.55;
    static constexpr double kLongestDrop = 1.1;

    glm::dvec3 position{0.0}; ///< The middle of its underside.
    glm::dvec3 velocity{0.0};
    double radius = 0.3;
    double height = 1.7;
    double mass = 1.0;
    bool flies = false;

    glm::dvec3 force{0.0}; ///< Summed over a tick, and spent by `step`.
    bool onGround = false;
    bool blocked = false; ///< Whether something stopped its latest step sideways.

    /// Adds the force, up to `strength`, that would bring it to a level velocity. A weak one overshoots.
    void steer(const glm::dvec3& wanted, double strength);
    void kick(const glm::dvec3& impulse) { velocity += impulse / mass; }

    /// Moves it on by one tick.
    void step(const Terrain& terrain);

    [[nodiscard]] WorldBox box() const;
    [[nodiscard]] glm::dvec3 center() const { return position + kUp * (height / 2.0); }
};

} // namespace game
