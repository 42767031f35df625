#pragma once

#include "game/kit/units.hpp"

#include <bakestone/core/color.hpp>
#include <bakestone/core/layers.hpp>

namespace game {

// Each colour means one thing, wherever it shows.
inline constexpr Color kPoisonColor = Color::fromRgb(0x9CFF3C);
inline constexpr Color kCureColor = Color::fromRgb(0xFF5FA8);
inline constexpr Color kChargeColor = Color::fromRgb(0x70D0FF);
inline constexpr Color kGearColor = Color::fromRgb(0xFFDD6E);

/// For what the water should not mirror: rain, and marks on the ground.
inline constexpr LayerMask kUnmirrored = 2;

} // namespace game
