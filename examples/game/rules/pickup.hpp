#pragma once

#include "game/rules/hunter.hpp"

#include <cstdint>
#include <utility>

namespace game {

/// Gear on the ground. A gun or a hat changes places with the hunter's own.
struct Pickup {
    static constexpr double kReach = 1.0;

    enum class Result : std::uint8_t { Left, Swapped, Eaten };

    Gear gear = Gear::Apple;
    glm::dvec3 position{0.0};
    bool justDropped = false; ///< Until the hunter steps away, so that the swap is not undone at once.

    Result offerTo(Hunter& hunter) {
        const bool near = hunter.health.alive() && flatDistance(position, hunter.body.position) < kReach;
        justDropped = justDropped && near;
        if (!near || justDropped) {
            return Result::Left;
        }
        const GearSpec& spec = specOf(gear);
        if (spec.slot == GearSlot::Eaten) {
            const bool hungry = hunter.health.fraction() < 1.0F;
            hunter.health.heal(spec.healing);
            return hungry ? Result::Eaten : Result::Left;
        }
        std::swap(gear, spec.slot == GearSlot::Gun ? hunter.gun : hunter.hat);
        hunter.health.armour = specOf(hunter.hat).armour;
        justDropped = true;
        return Result::Swapped;
    }
};

} // namespace game
