#pragma once

#include "core/lanes.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>

namespace bakestone {

[[nodiscard]] inline Float4 splat(float value) {
    return Float4{value, value, value, value};
}

/// From any 16 bytes, aligned or not.
[[nodiscard]] inline Float4 load4(const void* source) {
    Float4 value;
    std::memcpy(&value, source, sizeof value);
    return value;
}

inline void store4(void* target, Float4 value) {
    std::memcpy(target, &value, sizeof value);
}

[[nodiscard]] inline Bits4 bitsOf(Float4 value) {
    return std::bit_cast<Bits4>(value);
}

[[nodiscard]] inline Float4 floatsOf(Bits4 bits) {
    return std::bit_cast<Float4>(bits);
}

[[nodiscard]] inline bool allFinite(Float4 values) {
    return !anyBit(bitsOf(values * splat(0.0F)) << 1U); // Without the sign, as -0 is clean too.
}

template <int A, int B, int C, int D>
[[nodiscard]] Float4 shuffled(Float4 value) {
    return floatsOf(shuffled<A, B, C, D>(bitsOf(value))); // An integer shuffle needs no copy first on SSE2.
}

template <int Lane>
[[nodiscard]] Float4 broadcast(Float4 value) {
    return shuffled<Lane, Lane, Lane, Lane>(value);
}

/// Rows become columns.
[[nodiscard]] inline std::array<Float4, 4> transposed(Float4 a, Float4 b, Float4 c, Float4 d) {
    const Bits4 lowAb = shuffled<0, 4, 1, 5>(bitsOf(a), bitsOf(b));
    const Bits4 lowCd = shuffled<0, 4, 1, 5>(bitsOf(c), bitsOf(d));
    const Bits4 highAb = shuffled<2, 6, 3, 7>(bitsOf(a), bitsOf(b));
    const Bits4 highCd = shuffled<2, 6, 3, 7>(bitsOf(c), bitsOf(d));
    return {floatsOf(shuffled<0, 1, 4, 5>(lowAb, lowCd)), floatsOf(shuffled<2, 3, 6, 7>(lowAb, lowCd)),
            floatsOf(shuffled<0, 1, 4, 5>(highAb, highCd)), floatsOf(shuffled<2, 3, 6, 7>(highAb, highCd))};
}

} // namespace bakestone
