#pragma once

// Four floats in one register, on whatever vector unit the compiler's default target has.

#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>

namespace bakestone {

#if defined(__GNUC__)

using Float4 = float __attribute__((vector_size(16)));
using Bits4 = std::uint32_t __attribute__((vector_size(16)));

#else

template <class T>
struct Lanes {
    std::array<T, 4> lanes;

    T operator[](std::size_t lane) const { return lanes[lane]; }

    template <class Operation>
    static Lanes zip(Lanes a, Lanes b, Operation operation) {
        return {operation(a[0], b[0]), operation(a[1], b[1]), operation(a[2], b[2]), operation(a[3], b[3])};
    }

    friend Lanes operator+(Lanes a, Lanes b) { return zip(a, b, std::plus<T>()); }
    friend Lanes operator-(Lanes a, Lanes b) { return zip(a, b, std::minus<T>()); }
    friend Lanes operator*(Lanes a, Lanes b) { return zip(a, b, std::multiplies<T>()); }
    friend Lanes operator&(Lanes a, Lanes b) { return zip(a, b, std::bit_and<T>()); }
    friend Lanes operator|(Lanes a, Lanes b) { return zip(a, b, std::bit_or<T>()); }
    friend Lanes operator^(Lanes a, Lanes b) { return zip(a, b, std::bit_xor<T>()); }
    friend Lanes operator<<(Lanes a, unsigned n) { return {a[0] << n, a[1] << n, a[2] << n, a[3] << n}; }
};

using Float4 = Lanes<float>;
using Bits4 = Lanes<std::uint32_t>;

#endif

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

template <int A, int B, int C, int D>
[[nodiscard]] Float4 shuffled(Float4 value) {
    const Bits4 bits = bitsOf(value); // An integer shuffle needs no copy first on SSE2.
#if defined(__GNUC__) && (defined(__clang__) || __GNUC__ >= 12)
    return floatsOf(__builtin_shufflevector(bits, bits, A, B, C, D));
#else
    return floatsOf(Bits4{bits[A], bits[B], bits[C], bits[D]});
#endif
}

template <int Lane>
[[nodiscard]] Float4 broadcast(Float4 value) {
    return shuffled<Lane, Lane, Lane, Lane>(value);
}

[[nodiscard]] inline bool anyBit(Bits4 bits) {
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(bits);
    return (halves[0] | halves[1]) != 0;
}

} // namespace bakestone
