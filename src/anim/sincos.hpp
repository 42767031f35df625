#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>

namespace bakestone {

/// Adding this to a float below 2^22 rounds it to a whole number, which lands in the low bits.
inline constexpr float kRoundingShift = 12582912.0F;

/// Past this many radians the polynomials lose accuracy.
inline constexpr float kSinCosRange = 8192.0F;

inline constexpr float kHalfTurnsPerRadian = 0.318309886F;
/// Pi in two pieces, of which the first multiplies exactly (Cody and Waite).
inline constexpr std::array kPiPieces = {3.140625F, 9.67653590e-4F};

/// Minimax polynomials in x squared, for -pi/2..pi/2, from the constant term up.
using SeriesTerms = std::array<float, 4>;
inline constexpr SeriesTerms kSineTerms = {-1.66666567e-1F, 8.33302514e-3F, -1.98074187e-4F, 2.60190307e-6F};
inline constexpr SeriesTerms kCosineTerms = {-4.99999323e-1F, 4.16639895e-2F, -1.38559272e-3F,
                                             2.31943865e-5F};

[[nodiscard]] inline float seriesAt(const SeriesTerms& terms, float x2) {
    return (terms[0] + terms[1] * x2) + (terms[2] + terms[3] * x2) * (x2 * x2);
}

/// The sine of -pi/2..pi/2.
[[nodiscard]] inline float sinNearZero(float x) {
    return x + x * (x * x) * seriesAt(kSineTerms, x * x);
}

struct SinCos {
    float sin;
    float cos;
};

/// With no branch, and within 1e-6 for angles up to `kSinCosRange` radians.
[[nodiscard]] inline SinCos sinCosInRange(float radians) {
    const float shifted = radians * kHalfTurnsPerRadian + kRoundingShift;
    const float halfTurns = shifted - kRoundingShift;
    const float x = (radians - halfTurns * kPiPieces[0]) - halfTurns * kPiPieces[1];
    const auto sign = std::bit_cast<float>(std::bit_cast<std::uint32_t>(shifted) << 31U |
                                           std::bit_cast<std::uint32_t>(1.0F));
    return {sign * sinNearZero(x), sign * (1.0F + x * x * seriesAt(kCosineTerms, x * x))};
}

/// Of any angle. A crowd's angles all differ, and the C library's branches on them are mispredicted.
[[nodiscard]] inline SinCos sinCos(float radians) {
    if (!(std::abs(radians) < kSinCosRange)) [[unlikely]] {
        return {std::sin(radians), std::cos(radians)};
    }
    return sinCosInRange(radians);
}

} // namespace bakestone
