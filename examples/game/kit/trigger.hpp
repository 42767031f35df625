#pragma once

#include "game/kit/signal.hpp"
#include "game/kit/units.hpp"

#include <utility>

namespace game {

/// A box that tells of the first time that somebody is in it.
class Trigger {
public:
    Signal<> entered;

    explicit Trigger(const WorldBox& box) : box_(box) {}

    void watch(const glm::dvec3& visitor) {
        if (box_.contains(visitor)) {
            spring();
        }
    }

    /// Sets it off from outside, as a shot into it does.
    void spring() {
        if (!std::exchange(sprung_, true)) {
            entered.emit();
        }
    }

    [[nodiscard]] bool sprung() const { return sprung_; }

private:
    WorldBox box_;
    bool sprung_ = false;
};

} // namespace game
