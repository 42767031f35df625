#pragma once

#include "game/rules/actor.hpp"

namespace game {

/// A flying pest. It always flies the way that it faces and turns slowly, so it overshoots and has to come
/// round again.
class Buzzer : public Actor {
public:
    static constexpr double kZapRange = 3.4;
    static constexpr double kZapDegrees = 35.0; ///< To either side of where it faces.
    static constexpr int kRechargeTicks = 45;
    static constexpr int kZapDamage = 5;

    Signal<> zapped;

    /// It sleeps on the ground at `perch`.
    explicit Buzzer(const glm::dvec3& perch);

    void tick(Actor& prey, const Terrain& terrain);

    /// It stops counting when it has recharged.
    [[nodiscard]] int ticksSinceZap() const { return chargeTicks_; }

private:
    void hover();
    [[nodiscard]] bool canZap(const Actor& prey, const Terrain& terrain) const;

    double groundHeight_;
    int chargeTicks_ = kRechargeTicks / 2;
    int climbTicks_ = 0;
};

} // namespace game
