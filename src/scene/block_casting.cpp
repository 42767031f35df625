#include "scene/block_casting.hpp"

#include <bakestone/core/precondition.hpp>

#include <algorithm>

namespace bakestone {

std::vector<BlockEntity> findBlockEntities(const World& world, const SectionPos& section,
                                           const SectionBlocks& blocks,
                                           const std::function<bool(StateId)>& wanted, bool andRecords) {
    std::vector<std::uint8_t> taken(blocks.palette.size());
    std::ranges::transform(blocks.palette, taken.begin(),
                           [&](const PaletteEntry& entry) { return wanted(entry.state) ? 1 : 0; });
    const bool anyTaken = std::ranges::find(taken, 1) != taken.end();
    const std::vector<BlockRecord> records =
        anyTaken || andRecords ? world.recordsIn(section) : std::vector<BlockRecord>();
    if (!anyTaken && records.empty()) {
        return {};
    }
    std::vector<const BlockRecord*> byCell(kSectionCells);
    for (const BlockRecord& record : records) {
        detail::precondition(sectionOf(record.position) == section,
                             "World::recordsIn gave a record of another section");
        byCell[cellOf(record.position)] = &record;
    }
    std::vector<BlockEntity> found;
    for (std::size_t cell = 0; cell < kSectionCells; ++cell) {
        const std::size_t index = blocks.indices[cell];
        const BlockRecord* record = byCell[cell];
        if (taken[index] != 0 ||
            (andRecords && record != nullptr && blocks.palette[index].state != StateId::Air)) {
            found.push_back({originOf(section) + cellOffset(cell), blocks.palette[index].state,
                             record != nullptr ? record->data : Nbt()});
        }
    }
    return found;
}

} // namespace bakestone
