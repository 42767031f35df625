#include <bakestone/terrain/world.hpp>

#include "terrain/grid_maths.hpp"

namespace bakestone {

std::vector<BlockRecord> World::recordsIn(const SectionPos& /*section*/) const {
    return {};
}

bool World::isReady(const ColumnPos& /*column*/) const {
    return true;
}

std::vector<ColumnPos> World::columnsWithin(const BlockBox& box) const {
    BlockBox layer = sectionsOf(box);
    layer.max.y = layer.min.y;
    std::vector<ColumnPos> columns;
    forEachIn(layer, [&](const SectionPos& section) { columns.push_back(columnOf(section)); });
    return columns;
}

const detail::PackedSection* World::packedSection(const SectionPos& /*position*/) const {
    return nullptr;
}

HeightRange CroppedWorld::heights() const {
    const HeightRange whole = world_->heights();
    return {std::max(whole.min, box_.min.y), std::min(whole.max, box_.max.y)};
}

bool CroppedWorld::readSection(const SectionPos& position, SectionData& out) const {
    const BlockBox kept = overlapOf(box_, blocksOf(position));
    if (kept.empty() || !world_->readSection(position, out)) {
        return false;
    }
    const BlockBox offsets{kept.min & 15, kept.max & 15};
    for (std::size_t cell = 0; cell < kSectionCells; cell += kSectionSide) {
        StateId* const row = &out.states[cell];
        const bool isKept = offsets.contains(cellOffset(cell + static_cast<std::size_t>(offsets.min.x)));
        std::fill(row, row + (isKept ? offsets.min.x : kSectionSide), StateId::Air);
        std::fill(row + offsets.max.x + 1, row + kSectionSide, StateId::Air);
    }
    std::erase_if(out.models, [&](const CellModel& model) {
        return !box_.contains(originOf(position) + cellOffset(model.cell));
    });
    out.light.clear();
    return true;
}

const detail::PackedSection* CroppedWorld::packedSection(const SectionPos& position) const {
    const BlockBox whole = blocksOf(position);
    return overlapOf(box_, whole) == whole ? world_->packedSection(position) : nullptr;
}

std::vector<BlockRecord> CroppedWorld::recordsIn(const SectionPos& section) const {
    if (overlapOf(box_, blocksOf(section)).empty()) {
        return {};
    }
    std::vector<BlockRecord> records = world_->recordsIn(section);
    std::erase_if(records, [this](const BlockRecord& record) { return !box_.contains(record.position); });
    return records;
}

bool CroppedWorld::isReady(const ColumnPos& column) const {
    const BlockBox sections = sectionsOf(box_);
    return !sections.contains({column.x, sections.min.y, column.y}) || world_->isReady(column);
}

std::vector<ColumnPos> CroppedWorld::columnsWithin(const BlockBox& box) const {
    const BlockBox shared = overlapOf(box, box_);
    return shared.empty() ? std::vector<ColumnPos>{} : world_->columnsWithin(shared);
}

} // namespace bakestone
