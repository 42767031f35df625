#include "game/kit/input.hpp"

#include <algorithm>
#include <utility>

namespace game {

void InputAxis::tick(int held) {
    if (held * value_ < 0.0) {
        value_ = 0.0;
    }
    const double step = (held != 0 ? kAcceleration : kReturn) * kTickSeconds;
    value_ += std::clamp(held - value_, -step, step);
}

void Input::tick(const Controls& controls) {
    east_.tick(controls.move.x);
    south_.tick(controls.move.y);
    if (controls.fire && ticksHeld_++ == 0) {
        firePressed.emit(controls.aim);
    } else if (!controls.fire && ticksHeld_ > 0) {
        fireReleased.emit(std::exchange(ticksHeld_, 0));
    }
}

glm::dvec3 Input::direction() const {
    const glm::dvec3 both(east_.value(), 0.0, south_.value());
    return both / std::max(1.0, glm::length(both));
}

} // namespace game
