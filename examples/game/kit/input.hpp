#pragma once

#include "game/kit/signal.hpp"
#include "game/kit/units.hpp"

#include <glm/vec2.hpp>

namespace game {

/// All that a person or a script tells the game in one tick.
struct Controls {
    glm::ivec2 move{0};  ///< East and south: each is -1, 0 or 1.
    glm::dvec3 aim{0.0}; ///< A point in the world.
    bool fire = false;
};

/// Makes a pair of keys feel like a stick: it takes time to reach either end, and to come back.
class InputAxis {
public:
    static constexpr double kAcceleration = 8.0; ///< Of the value, a second.
    static constexpr double kReturn = 10.0;

    /// `held` is -1, 0 or 1. Reversing starts from the middle, so a dodge is never late.
    void tick(int held);
    [[nodiscard]] double value() const { return value_; }

private:
    double value_ = 0.0;
};

/// Turns what is held down into a smooth direction and into presses.
class Input {
public:
    Signal<const glm::dvec3&> firePressed; ///< With the point that is aimed at.
    Signal<int> fireReleased;              ///< With the ticks that it was held for.

    void tick(const Controls& controls);
    /// Level, and no longer on a diagonal than the 1 that it reaches along an axis.
    [[nodiscard]] glm::dvec3 direction() const;

private:
    InputAxis east_;
    InputAxis south_;
    int ticksHeld_ = 0;
};

} // namespace game
