#include <bakestone/block/baked_block.hpp>

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace bakestone {
namespace {

/// Signed arithmetic that wraps is done unsigned.
constexpr std::uint64_t widened(std::int32_t value) {
    return static_cast<std::uint64_t>(std::int64_t{value});
}

std::uint64_t positionSeed(const BlockPos& at) {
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

    int below(int bound) {
        if ((bound & (bound - 1)) == 0) { // `std::has_single_bit` is a library call on plain x86-64.
            return static_cast<int>(std::int64_t{bound} * next(31) >> 31);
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

} // namespace

std::size_t BakedBlock::variantAt(std::size_t part, const BlockPos& position) const {
    const Part& choice = parts[part];
    if (choice.variants.size() == 1) {
        return 0;
    }
    JavaRandom random(positionSeed(position + placement.seedOffset));
    if (placement.multipart) {
        random = JavaRandom(random.nextLong());
    }
    int left = placement.legacyRandom
                   ? std::abs(static_cast<std::int32_t>(random.nextLong()) % choice.totalWeight)
                   : random.below(choice.totalWeight);
    if (static_cast<std::size_t>(choice.totalWeight) == choice.variants.size()) {
        return static_cast<std::size_t>(left); // All weigh 1, and a search would be mispredicted.
    }
    std::size_t index = 0;
    for (; index + 1 < choice.variants.size() && left >= choice.variants[index].weight; ++index) {
        left -= choice.variants[index].weight;
    }
    return index;
}

glm::vec3 BakedBlock::offsetAt(const BlockPos& position) const {
    if (placement.maxOffset == glm::vec2(0.0F)) {
        return glm::vec3(0.0F);
    }
    const std::uint64_t seed = positionSeed({position.x, 0, position.z});
    const auto fraction = [&](unsigned shift) { return static_cast<float>(seed >> shift & 15U) / 15.0F; };
    const auto sideways = [&](unsigned shift) {
        return std::clamp((fraction(shift) - 0.5F) / 2.0F, -placement.maxOffset.x, placement.maxOffset.x);
    };
    return {sideways(0), (fraction(4) - 1.0F) * placement.maxOffset.y, sideways(8)};
}

} // namespace bakestone
