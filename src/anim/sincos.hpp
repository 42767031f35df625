#pragma once

#include "core/float4.hpp"

#include <cmath>
#include <type_traits>

namespace bakestone {

struct SinCos4 {
    Float4 sin;
    Float4 cos;
};

/// Adding this to a float below 2^22 rounds it to a whole number, which lands in the low bits.
inline constexpr float kRoundingShift = 12582912.0F;

/// Past this many radians `sinCos` loses accuracy.
inline constexpr float kSinCosRange = 8192.0F;

/// The sine of -pi/2..pi/2, by a minimax polynomial, for a float or a `Float4`.
template <class T>
[[nodiscard]] T sinNearZero(T x) {
    const auto constant = [](float value) {
        if constexpr (std::is_same_v<T, float>) {
            return value;
        } else {
            return splat(value);
        }
    };
    const T x2 = x * x;
    const T x4 = x2 * x2;
    const T low = constant(-1.66666567e-1F) + constant(8.33302514e-3F) * x2;
    const T high = constant(-1.98074187e-4F) + constant(2.60190307e-6F) * x2;
    return x + x * x2 * (low + high * x4);
}

/// Four sines and cosines with no branch, within 1e-6 for angles up to `kSinCosRange` radians.
[[nodiscard]] inline SinCos4 sinCos(Float4 radians) {
    const Float4 shifted = radians * splat(0.318309886F) + splat(kRoundingShift);
    const Float4 halfTurns = shifted - splat(kRoundingShift);
    const Bits4 sign = bitsOf(shifted) << 31U;
    // Pi in two pieces, of which the first multiplies exactly (Cody and Waite).
    const Float4 x = (radians - halfTurns * splat(3.140625F)) - halfTurns * splat(9.67653590e-4F);

    const Float4 x2 = x * x;
    const Float4 x4 = x2 * x2;
    const Float4 low = splat(-4.99999323e-1F) + splat(4.16639895e-2F) * x2;
    const Float4 high = splat(-1.38559272e-3F) + splat(2.31943865e-5F) * x2;
    const Float4 cosine = splat(1.0F) + x2 * (low + high * x4);
    return {floatsOf(bitsOf(sinNearZero(x)) ^ sign), floatsOf(bitsOf(cosine) ^ sign)};
}

struct SinCos {
    float sin;
    float cos;
};

/// Of any angle. A crowd's angles all differ, and the C library's branches on them are mispredicted.
[[nodiscard]] inline SinCos sinCos(float radians) {
    if (!(std::abs(radians) < kSinCosRange)) [[unlikely]] {
        return {std::sin(radians), std::cos(radians)};
    }
    const SinCos4 both = sinCos(splat(radians));
    return {both.sin[0], both.cos[0]};
}

} // namespace bakestone
