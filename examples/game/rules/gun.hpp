#pragma once

#include "game/kit/units.hpp"
#include "game/rules/gear.hpp"

#include <algorithm>

namespace game {

/// Automatic fire. It keeps its rate exactly, even one that does not divide the ticks of a second, and
/// tapping is no faster than holding.
class Gun {
public:
    void pull() { pulled_ = true; }
    void release() { pulled_ = false; }

    /// Whether it fires in this tick.
    bool tick(const GunSpec& spec) {
        const bool fires = pulled_ && wait_ <= 0.0;
        wait_ += fires ? kTicksPerSecond / spec.shotsPerSecond : 0.0;
        wait_ = pulled_ ? wait_ - 1.0 : std::max(wait_ - 1.0, 0.0);
        return fires;
    }

private:
    double wait_ = 0.0; ///< In ticks.
    bool pulled_ = false;
};

} // namespace game
