#pragma once

#include "game/kit/signal.hpp"
#include "game/kit/units.hpp"

#include <algorithm>

namespace game {

struct Damage {
    int points = 0;
    glm::dvec3 impulse{0.0}; ///< The knock-back.
};

/// What the hunter and the enemies have in common: they can be hurt, healed and killed.
class Health {
public:
    Signal<const Damage&> damaged; ///< With the points that were really lost.
    Signal<const Damage&> died;    ///< Once, after `damaged`.

    float armour = 0.0F; ///< The share of each hurt that is turned away.

    explicit Health(int most) : most_(most), points_(most) {}

    void hurt(Damage damage) {
        if (!alive()) {
            return;
        }
        damage.points = std::min(points_, static_cast<int>(std::ceil(damage.points * (1.0F - armour))));
        points_ -= damage.points;
        damaged.emit(damage);
        if (!alive()) {
            died.emit(damage);
        }
    }

    /// The dead stay dead.
    void heal(int points) { points_ = alive() ? std::min(most_, points_ + points) : 0; }

    [[nodiscard]] bool alive() const { return points_ > 0; }
    [[nodiscard]] int points() const { return points_; }
    [[nodiscard]] float fraction() const { return static_cast<float>(points_) / static_cast<float>(most_); }

private:
    int most_;
    int points_;
};

} // namespace game
