#pragma once

#include <bakestone/core/draw_list.hpp>

#include <array>
#include <bit>
#include <cstdint>
#include <span>

// A safely finite number is no NaN, and so far from infinity that the product of two is finite. The tests
// have no branches, since they run on every entry of every frame.

namespace bakestone {

inline constexpr float kSafelyFiniteLimit = 1e18F;

[[nodiscard]] inline bool isSafelyFinite(float value) {
    return (std::bit_cast<std::int32_t>(value) & 0x7FFFFFFF) <
           std::bit_cast<std::int32_t>(kSafelyFiniteLimit);
}

template <glm::length_t Length>
[[nodiscard]] bool isSafelyFinite(const glm::vec<Length, float>& vector) {
    int finite = 1;
    for (glm::length_t i = 0; i < Length; ++i) {
        finite &= static_cast<int>(isSafelyFinite(vector[i]));
    }
    return finite != 0;
}

template <class... Values>
[[nodiscard]] bool areSafelyFinite(const Values&... values) {
    return (static_cast<int>(isSafelyFinite(values)) & ...) != 0;
}

[[nodiscard]] inline bool isSafelyFinite(const glm::mat4& m) {
    return areSafelyFinite(m[0], m[1], m[2], m[3]);
}

[[nodiscard]] inline bool allAreSafelyFinite(std::span<const PartMatrix> matrices) {
    // A size that is too large carries into the top bit.
    constexpr std::uint32_t kHeadroom = 0x80000000U - std::bit_cast<std::uint32_t>(kSafelyFiniteLimit);
    std::array<std::uint32_t, 4> carries{};
    for (const PartMatrix& matrix : matrices) {
        for (const glm::vec4& row : matrix.rows) {
#pragma GCC unroll 1 // Unrolled, it is no longer vectorised.
            for (std::size_t i = 0; i < carries.size(); ++i) {
                carries[i] |= (std::bit_cast<std::uint32_t>((&row.x)[i]) & 0x7FFFFFFFU) + kHeadroom;
            }
        }
    }
    return (carries[0] | carries[1] | carries[2] | carries[3]) >> 31U == 0;
}

[[nodiscard]] inline bool isSafelyFinite(const PartMatrix& matrix) {
    return allAreSafelyFinite({&matrix, 1});
}

[[nodiscard]] inline bool isSafelyFinite(const QuadVertices& quad) {
    const auto [a, b, c, d] = unpackQuad(quad);
    return areSafelyFinite(a.position, a.uv, b.position, b.uv, c.position, c.uv, d.position, d.uv);
}

[[nodiscard]] inline bool isSafelyFinite(const BakedQuad& quad) {
    return isSafelyFinite(quad.vertices);
}

[[nodiscard]] inline bool isSafelyFinite(const Billboard& billboard) {
    return areSafelyFinite(billboard.center, billboard.radians, billboard.size, billboard.uv);
}

[[nodiscard]] inline bool isSafelyFinite(const Segment& segment) {
    const auto& [from, to] = segment;
    return areSafelyFinite(from.position, from.width, from.u, to.position, to.width, to.u);
}

} // namespace bakestone
