#pragma once

// What a block's position decides. Inline, since the mesher asks it of most blocks that show.

#include <bakestone/core/geometry.hpp>

#include <algorithm>
#include <cstdint>
#include <limits>

namespace bakestone {

/// Signed arithmetic that wraps is done unsigned.
[[nodiscard]] constexpr std::uint64_t widened(std::int32_t value) {
    return static_cast<std::uint64_t>(std::int64_t{value});
}

[[nodiscard]] inline std::uint64_t positionSeed(const BlockPos& at) {
    const auto x = static_cast<std::int32_t>(static_cast<std::uint32_t>(at.x) * 3129871U);
    const std::uint64_t hash = widened(x) ^ widened(at.z) * 116129781U ^ widened(at.y);
    return static_cast<std::uint64_t>(static_cast<std::int64_t>(hash * hash * 42317861U + hash * 11U) >> 16);
}

/// The 48-bit linear congruential generator that the Java library specifies.
class JavaRandom {
public:
    explicit JavaRandom(std::uint64_t seed) : state_(seed ^ kMultiplier) {}

    std::int32_t next(unsigned bits) {
        state_ = (state_ * kMultiplier + 11U) & ((std::uint64_t{1} << 48U) - 1);
        return static_cast<std::int32_t>(state_ >> (48U - bits));
    }

    std::uint64_t nextLong() {
        const std::uint64_t high = widened(next(32)) << 32U;
        return high + widened(next(32));
    }

    int belowPowerOfTwo(int bound) { return static_cast<int>(std::int64_t{bound} * next(31) >> 31); }

    int below(int bound) {
        if ((bound & (bound - 1)) == 0) { // `std::has_single_bit` is a library call on plain x86-64.
            return belowPowerOfTwo(bound);
        }
        while (true) {
            const int draw = next(31);
            if (const int value = draw % bound;
                draw - value <= std::numeric_limits<int>::max() - (bound - 1)) {
                return value;
            }
        }
    }

private:
    static constexpr std::uint64_t kMultiplier = 0x5DEECE66D;
    std::uint64_t state_;
};

/// How far a plant is moved off the grid, in blocks. `most` is its `Placement::maxOffset`.
[[nodiscard]] inline glm::vec3 plantOffset(const glm::vec2& most, const BlockPos& position) {
    const std::uint64_t seed = positionSeed({position.x, 0, position.z});
    const auto fraction = [&](unsigned shift) { return static_cast<float>(seed >> shift & 15U) / 15.0F; };
    const auto sideways = [&](unsigned shift) {
        return std::clamp((fraction(shift) - 0.5F) / 2.0F, -most.x, most.x);
    };
    return {sideways(0), (fraction(4) - 1.0F) * most.y, sideways(8)};
}

} // namespace bakestone
