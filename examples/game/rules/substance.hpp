#pragma once

#include "game/kit/units.hpp"

#include <bakestone/block/assets.hpp>

#include <cstdint>

namespace game {

/// What a thing is made of, which decides how it sounds and how long it lasts under fire.
enum class Substance : std::uint8_t { Earth, Water, Plant, Wood, Stone, Metal, Creature };

/// Going by its name.
[[nodiscard]] Substance substanceOf(const Assets& assets, StateId block);

/// How much chipping breaks a whole block of it, or 0 if none will.
[[nodiscard]] int toughnessOf(Substance substance);

} // namespace game
