#pragma once

#include "scene/reach.hpp"

namespace bakestone {

/// Lists the block entities that a camera sees, drawn or not. It reads a section only when that is in view.
class BlockEntityFinder {
public:
    /// The nearest first. Their amounts are left to the caller.
    [[nodiscard]] std::vector<BlockEntity> find(const TerrainLink& link, BlockCasting& casting,
                                                const Camera& camera, const Vicinity& vicinity);

private:
    struct Listing {
        std::weak_ptr<const SectionBlocks> source;
        std::vector<BlockEntity> entities;
        std::uint64_t usedAt = 0;
    };

    [[nodiscard]] const Listing& listingOf(const TerrainLink& link, BlockCasting& casting,
                                           const SectionRef& where);

    std::unordered_map<SectionPos, Listing, GridHash> listings_;
    std::unordered_map<StateId, bool> moves_;
    std::uint64_t calls_ = 0;
};

} // namespace bakestone
