#include "scene/block_entity_finder.hpp"

#include "block/stand_in/posable_block.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace bakestone {
namespace {

/// With a block to spare on each side, for a banner's cloth or an open lid.
WorldBox roomAround(const BlockBox& cells) {
    return {glm::dvec3(cells.min) - 1.0, glm::dvec3(cells.max) + 2.0};
}

} // namespace

const BlockEntityFinder::Listing& BlockEntityFinder::listingOf(const TerrainLink& link, BlockCasting& casting,
                                                               const SectionRef& where) {
    const auto isListed = [&](StateId state) {
        const auto [found, isNew] = moves_.try_emplace(state);
        if (isNew) {
            found->second = PosableBlock(link.terrain().assets(), state, BlockPos(0)).moves();
        }
        const BlockCast cast = casting.of(state);
        return found->second || cast.role != nullptr || cast.renderer != nullptr;
    };
    const SectionPos position = link.grid().positionOf(where);
    const std::shared_ptr<const SectionBlocks>& blocks = where.section().contents.blocks;
    Listing& listing = listings_[position];
    if (listing.source.lock() != blocks) {
        listing = {blocks, findBlockEntities(link.world(), position, *blocks, isListed, true)};
    }
    listing.usedAt = calls_;
    return listing;
}

std::vector<BlockEntity> BlockEntityFinder::find(const TerrainLink& link, BlockCasting& casting,
                                                 const Camera& camera, const Vicinity& vicinity) {
    if (++calls_ % kCallsKept == 0) {
        std::erase_if(listings_,
                      [&](const auto& entry) { return entry.second.usedAt + kCallsKept < calls_; });
    }
    const Frustum frustum(camera);
    std::vector<BlockEntity> seen;
    for (const std::unique_ptr<Column>& column : link.grid().columns()) {
        if (!column->shown ||
            !vicinity.contains({column->position.x, vicinity.center.y, column->position.y})) {
            continue;
        }
        for (std::size_t level = 0; level < column->sections.size(); ++level) {
            const SectionRef where{column.get(), level};
            const SectionPos position = link.grid().positionOf(where);
            if (!where.section().contents.blocks->hasBlocks || !vicinity.contains(position) ||
                !frustum.intersects(roomAround(blocksOf(position)))) {
                continue;
            }
            for (const BlockEntity& entity : listingOf(link, casting, where).entities) {
                if (frustum.intersects(roomAround({entity.position, entity.position}))) {
                    seen.emplace_back(entity).light = link.lightOn(entity.position);
                }
            }
        }
    }
    // A camera with a NaN in it would break the sort.
    const glm::dvec3 eye = isInWorld(camera.position) ? camera.position : glm::dvec3(0.0);
    std::ranges::stable_sort(seen, {}, [&](const BlockEntity& entity) {
        return glm::distance(glm::dvec3(entity.position) + 0.5, eye);
    });
    return seen;
}

} // namespace bakestone
