#pragma once

// Sixteen bytes in one register, on the vector unit of the compiler's default target: SSE2 or NEON. Operators
// work lane by lane. A compiler without vector types gets plain arrays.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>

namespace bakestone {

#if defined(__GNUC__)

using Float4 = float __attribute__((vector_size(16)));
using Bits4 = std::uint32_t __attribute__((vector_size(16)));
using Shorts8 = std::uint16_t __attribute__((vector_size(16)));
using Longs2 = std::uint64_t __attribute__((vector_size(16)));

/// For lanes below 32,768.
[[nodiscard]] inline Shorts8 maxOf(Shorts8 a, Shorts8 b) {
    using Signed = std::int16_t __attribute__((vector_size(16))); // SSE2 has no unsigned maximum.
    const auto left = std::bit_cast<Signed>(a);
    const auto right = std::bit_cast<Signed>(b);
    return std::bit_cast<Shorts8>(left > right ? left : right);
}

using Ints4 = std::int32_t __attribute__((vector_size(16))); // SSE2 converts only signed lanes.

/// Both are for lanes from 0 to 2^31. A fraction is dropped.
[[nodiscard]] inline Float4 toFloats(Bits4 numbers) {
    return __builtin_convertvector(std::bit_cast<Ints4>(numbers), Float4);
}
[[nodiscard]] inline Bits4 toWholes(Float4 numbers) {
    return std::bit_cast<Bits4>(__builtin_convertvector(numbers, Ints4));
}

#else

template <class T>
struct Lanes {
    std::array<T, 16 / sizeof(T)> lanes;

    T operator[](std::size_t lane) const { return lanes[lane]; }

    template <class Operation>
    static Lanes zip(Lanes a, Lanes b, Operation operation) {
        std::transform(a.lanes.begin(), a.lanes.end(), b.lanes.begin(), a.lanes.begin(),
                       [&](T x, T y) { return static_cast<T>(operation(x + 0U, y + 0U)); });
        return a;
    }

    friend Lanes operator+(Lanes a, Lanes b) { return zip(a, b, std::plus()); }
    friend Lanes operator-(Lanes a, Lanes b) { return zip(a, b, std::minus()); }
    friend Lanes operator*(Lanes a, Lanes b) { return zip(a, b, std::multiplies()); }
    friend Lanes operator/(Lanes a, Lanes b) { return zip(a, b, std::divides()); }
    friend Lanes operator&(Lanes a, Lanes b) { return zip(a, b, std::bit_and()); }
    friend Lanes operator|(Lanes a, Lanes b) { return zip(a, b, std::bit_or()); }
    friend Lanes operator^(Lanes a, Lanes b) { return zip(a, b, std::bit_xor()); }
    friend Lanes operator<<(Lanes a, unsigned bits) {
        return zip(a, a, [bits](auto x, auto) { return x << bits; });
    }
    friend Lanes operator>>(Lanes a, unsigned bits) {
        return zip(a, a, [bits](auto x, auto) { return x >> bits; });
    }
};

using Float4 = Lanes<float>;
using Bits4 = Lanes<std::uint32_t>;
using Shorts8 = Lanes<std::uint16_t>;
using Longs2 = Lanes<std::uint64_t>;

[[nodiscard]] inline Shorts8 maxOf(Shorts8 a, Shorts8 b) {
    return Shorts8::zip(a, b, [](auto x, auto y) { return std::max(x, y); });
}

[[nodiscard]] inline Float4 toFloats(Bits4 numbers) {
    Float4 floats;
    std::ranges::transform(numbers.lanes, floats.lanes.begin(), [](auto x) { return static_cast<float>(x); });
    return floats;
}

[[nodiscard]] inline Bits4 toWholes(Float4 numbers) {
    Bits4 wholes;
    std::ranges::transform(numbers.lanes, wholes.lanes.begin(),
                           [](float x) { return static_cast<std::uint32_t>(x); });
    return wholes;
}

#endif

[[nodiscard]] inline Bits4 splatBits(std::uint32_t value) {
    return Bits4{value, value, value, value};
}

[[nodiscard]] inline Shorts8 splatShorts(std::uint16_t value) {
    return Shorts8{value, value, value, value, value, value, value, value};
}

[[nodiscard]] inline Bits4 bitsOf(Shorts8 shorts) {
    return std::bit_cast<Bits4>(shorts);
}

[[nodiscard]] inline Shorts8 shortsOf(Bits4 bits) {
    return std::bit_cast<Shorts8>(bits);
}

/// Picks four lanes: 0 to 3 are those of `a`, and 4 to 7 those of `b`.
template <int A, int B, int C, int D>
[[nodiscard]] Bits4 shuffled(Bits4 a, Bits4 b) {
#if defined(__GNUC__) && (defined(__clang__) || __GNUC__ >= 12)
    return __builtin_shufflevector(a, b, A, B, C, D);
#else
    const auto lane = [&](std::size_t index) { return index < 4 ? a[index] : b[index - 4]; };
    return Bits4{lane(A), lane(B), lane(C), lane(D)};
#endif
}

template <int A, int B, int C, int D>
[[nodiscard]] Bits4 shuffled(Bits4 value) {
    return shuffled<A, B, C, D>(value, value);
}

[[nodiscard]] inline bool anyBit(Bits4 bits) {
    return std::bit_cast<Longs2>(bits | shuffled<2, 3, 0, 1>(bits))[0] != 0;
}

} // namespace bakestone
