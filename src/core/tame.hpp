#pragma once

#include "core/lanes.hpp"

#include <bakestone/core/draw_list.hpp>

#include <bit>
#include <cstdint>
#include <span>

// A tame number is no NaN, and so far from infinity that the product of two is finite. The tests have no
// branches, since they run on every entry of every frame.

namespace bakestone {

inline constexpr float kLeastWildNumber = 1e18F;

[[nodiscard]] inline bool isTame(float value) {
    return (std::bit_cast<std::int32_t>(value) & 0x7FFFFFFF) < std::bit_cast<std::int32_t>(kLeastWildNumber);
}

template <glm::length_t Length>
[[nodiscard]] bool isTame(const glm::vec<Length, float>& vector) {
    int tame = 1;
    for (glm::length_t i = 0; i < Length; ++i) {
        tame &= static_cast<int>(isTame(vector[i]));
    }
    return tame != 0;
}

template <class... Values>
[[nodiscard]] bool areTame(const Values&... values) {
    return (static_cast<int>(isTame(values)) & ...) != 0;
}

[[nodiscard]] inline bool isTame(const glm::mat4& m) {
    return areTame(m[0], m[1], m[2], m[3]);
}

[[nodiscard]] inline bool allAreTame(std::span<const PartMatrix> matrices) {
    // A size that is too large carries into the top bit.
    const Bits4 headroom = splatBits(0x80000000U - std::bit_cast<std::uint32_t>(kLeastWildNumber));
    Bits4 carries = splatBits(0);
    for (const PartMatrix& matrix : matrices) {
        for (const glm::vec4& row : matrix.rows) {
            carries = carries | ((std::bit_cast<Bits4>(row) & splatBits(0x7FFFFFFF)) + headroom);
        }
    }
    return !anyBit(carries >> 31U);
}

[[nodiscard]] inline bool isTame(const PartMatrix& matrix) {
    return allAreTame({&matrix, 1});
}

[[nodiscard]] inline bool isTame(const QuadVertices& quad) {
    const auto [a, b, c, d] = unpackQuad(quad);
    return areTame(a.position, a.uv, b.position, b.uv, c.position, c.uv, d.position, d.uv);
}

[[nodiscard]] inline bool isTame(const BakedQuad& quad) {
    return isTame(quad.vertices);
}

[[nodiscard]] inline bool isTame(const Billboard& billboard) {
    return areTame(billboard.center, billboard.radians, billboard.size, billboard.uv);
}

[[nodiscard]] inline bool isTame(const Segment& segment) {
    const auto& [from, to] = segment;
    return areTame(from.position, from.width, from.u, to.position, to.width, to.u);
}

} // namespace bakestone
