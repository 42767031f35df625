#include <bakestone/block/baked_block.hpp>

#include "block/position_random.hpp"

#include <cstdlib>

namespace bakestone {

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
    return placement.maxOffset == glm::vec2(0.0F) ? glm::vec3(0.0F)
                                                  : plantOffset(placement.maxOffset, position);
}

} // namespace bakestone
