#pragma once

#include "game/kit/body.hpp"
#include "game/kit/health.hpp"

#include <bakestone/entity/mob_state.hpp>

namespace game {

/// Anybody who moves and can be hurt. It stays where it was made, because listeners point to it.
struct Actor {
    static constexpr int kFlashTicks = 2;
    static constexpr int kFlashPeriod = 6; ///< So that under automatic fire it blinks, and is not plain red.

    Body body;
    Health health;
    MobState mob;             ///< What a renderer needs, with the previous tick to interpolate from.
    bool awake = false;       ///< Enemies wait until their area is entered.
    double blastRadius = 1.0; ///< Of the explosion that it dies in.

    Actor(const Body& shape, int points) : body(shape), health(points), mob{.position = shape.position} {
        health.damaged.connect([this](const Damage& damage) {
            body.kick(damage.impulse);
            if (mob.tickCount >= nextFlash_) {
                mob.hurtTime = kFlashTicks;
                nextFlash_ = mob.tickCount + kFlashPeriod;
            }
        });
        health.died.connect([this](const Damage&) { mob.deathTime = 1; });
    }
    Actor(const Actor&) = delete;
    Actor& operator=(const Actor&) = delete;

    /// Ends its tick: the forces move it, and it turns to `yaw`.
    void move(const Terrain& terrain, float yaw) {
        body.step(terrain);
        mob.tick({.position = body.position, .bodyYaw = yaw, .headYaw = yaw});
    }

private:
    int nextFlash_ = 0;
};

} // namespace game
