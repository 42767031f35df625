#pragma once

namespace bakestone {

// The pack formats at which the game's rules for blocks changed.
inline constexpr int kFormatNewRandom = 42;     ///< 1.21.3 draws weighted variants differently.
inline constexpr int kFormatTermNegation = 55;  ///< After 1.21.4, "!" negates one term and not the list.
inline constexpr int kFormatFineAngles = 63;    ///< 1.21.6 takes any angle up to 45 degrees.
inline constexpr int kFormatFreeRotation = 75;  ///< 1.21.11 takes any angle, about all three axes.
inline constexpr int kFormatEmptyElements = 84; ///< From 26.1, "elements": [] no longer inherits.

} // namespace bakestone
