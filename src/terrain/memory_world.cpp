#include <bakestone/terrain/memory_world.hpp>

#include "terrain/grid_maths.hpp"
#include "terrain/packed_section.hpp"
#include "terrain/section_reader.hpp"

#include <bakestone/block/reload.hpp>
#include <bakestone/core/precondition.hpp>

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <unordered_map>
#include <unordered_set>

namespace bakestone {
namespace {

struct NumberedRecord {
    BlockRecord record;
    std::uint64_t number = 0; ///< How many were set before it.
};

struct MemorySection : detail::PackedSection {
    std::map<std::size_t, NumberedRecord> records; ///< By cell.
    std::uint32_t blockCount = 0;
    bool edited = false; ///< Its palette may hold states that no cell has any more.

    /// With no registry, any state but air may be the same block's, and its record is worth more than that
    /// doubt.
    [[nodiscard]] bool holdsBlockOf(std::size_t cell, StateId state, const StateRegistry* registry) const {
        const StateId own = stateAt(cell);
        if (registry == nullptr || static_cast<std::size_t>(std::max(own, state)) >= registry->size()) {
            return state != StateId::Air;
        }
        return registry->state(own).block == registry->state(state).block;
    }

    void fill(const BlockBox& box, StateId state, const StateRegistry* registry) {
        if (palette.size() > 2 * kSectionCells) {
            SectionStates states;
            indices.unpack(palette, states);
            indices = CellIndices::pack(states, palette);
        }
        edited = true;
        const std::size_t index = placeIn(palette, state);
        forEachIn(box, [&](const BlockPos& position) {
            const std::size_t cell = cellOf(position);
            if (records.contains(cell) && !holdsBlockOf(cell, state, registry)) {
                records.erase(cell);
            }
            blockCount -= stateAt(cell) != StateId::Air ? 1 : 0;
            blockCount += state != StateId::Air ? 1 : 0;
            indices.set(cell, index);
        });
        const BlockPos origin = originOf(sectionOf(box.min));
        std::erase_if(models,
                      [&](const CellModel& model) { return box.contains(origin + cellOffset(model.cell)); });
    }

    void readBiomes(std::vector<Biome>& out) const {
        out.clear();
        for (std::size_t i = 0; i < biomes.size(); ++i) {
            out.push_back(biomes[i]);
        }
    }
};

} // namespace

struct MemoryWorld::Impl {
    std::unordered_map<SectionPos, MemorySection, GridHash> sections;
    BlockBox written;                          ///< The positions of `sections`.
    const StateRegistry* registry = nullptr;   ///< Only ever compared, so it may be gone.
    std::weak_ptr<const StateRegistry> living; ///< The same, while it is shared and lasts.
    std::uint64_t recordsSet = 0;
    bool lightStored = false;
    bool edited = false;

    [[nodiscard]] const MemorySection* find(const SectionPos& position) const {
        const auto found = sections.find(position);
        return found == sections.end() ? nullptr : &found->second;
    }

    MemorySection& obtain(const SectionPos& position) {
        written.include(position);
        return sections[position];
    }
};

MemoryWorld::MemoryWorld() : impl_(std::make_unique<Impl>()) {}
MemoryWorld::MemoryWorld(const StateRegistry& registry) : MemoryWorld() {
    impl_->registry = &registry;
    impl_->living = registry.weak_from_this();
}
MemoryWorld::MemoryWorld(MemoryWorld&&) noexcept = default;
MemoryWorld& MemoryWorld::operator=(MemoryWorld&&) noexcept = default;
MemoryWorld::~MemoryWorld() = default;

StateId MemoryWorld::block(const BlockPos& position) const {
    const MemorySection* section = impl_->find(sectionOf(position));
    return section != nullptr ? section->stateAt(cellOf(position)) : StateId::Air;
}

BakedModelPtr MemoryWorld::model(const BlockPos& position) const {
    if (const MemorySection* section = impl_->find(sectionOf(position))) {
        for (const CellModel& entry : section->models) {
            if (entry.cell == cellOf(position)) {
                return entry.model;
            }
        }
    }
    return nullptr;
}

const BlockRecord* MemoryWorld::record(const BlockPos& position) const {
    const MemorySection* section = impl_->find(sectionOf(position));
    if (section == nullptr) {
        return nullptr;
    }
    const auto found = section->records.find(cellOf(position));
    return found == section->records.end() ? nullptr : &found->second.record;
}

std::vector<BlockRecord> MemoryWorld::records() const {
    std::vector<const NumberedRecord*> numbered;
    for (const auto& [position, section] : impl_->sections) {
        for (const auto& [cell, entry] : section.records) {
            numbered.push_back(&entry);
        }
    }
    std::ranges::sort(numbered, {}, &NumberedRecord::number);
    std::vector<BlockRecord> records;
    records.reserve(numbered.size());
    for (const NumberedRecord* entry : numbered) {
        records.push_back(entry->record);
    }
    return records;
}

void MemoryWorld::setRecord(const BlockRecord& record) {
    detail::precondition(block(record.position) != StateId::Air, "air cannot have a record");
    auto& records = impl_->obtain(sectionOf(record.position)).records;
    records.try_emplace(cellOf(record.position), NumberedRecord{.number = impl_->recordsSet++})
        .first->second.record = record;
}

void MemoryWorld::removeRecord(const BlockPos& position) {
    if (const auto found = impl_->sections.find(sectionOf(position)); found != impl_->sections.end()) {
        found->second.records.erase(cellOf(position));
    }
}

void MemoryWorld::setBlock(const BlockPos& position, StateId state, BakedModelPtr model,
                           std::vector<Tint> tints) {
    detail::precondition(!model || state != StateId::Air, "air cannot have a model");
    fill({position, position}, state);
    if (model) {
        impl_->obtain(sectionOf(position))
            .models.push_back(
                {static_cast<std::uint16_t>(cellOf(position)), std::move(model), std::move(tints)});
    }
}

void MemoryWorld::fill(const BlockBox& box, StateId state) {
    impl_->edited = true;
    forEachIn(sectionsOf(box), [&](const SectionPos& position) {
        if (state != StateId::Air || impl_->find(position) != nullptr) {
            impl_->obtain(position).fill(overlapOf(box, blocksOf(position)), state,
                                         impl_->living.lock().get());
        }
    });
}

void MemoryWorld::fillBiome(const BlockBox& box, const Biome& biome) {
    std::vector<Biome> biomes;
    forEachIn(sectionsOf(box), [&](const SectionPos& position) {
        MemorySection& section = impl_->obtain(position);
        section.readBiomes(biomes);
        biomes.resize(kSectionBiomes, biomes.empty() ? Biome{} : Biome(biomes.front()));
        const BlockBox part = overlapOf(box, blocksOf(position));
        forEachIn({(part.min & 15) / 4, (part.max & 15) / 4}, [&](const glm::ivec3& cube) {
            biomes[static_cast<std::size_t>(cube.y) * 16 + cube.z * 4 + cube.x] = biome;
        });
        section.biomes.assign(biomes, std::identity{});
    });
}

void MemoryWorld::setSection(const SectionPos& position, const SectionData& data) {
    checkSectionData(data);
    MemorySection& section = impl_->obtain(position);
    std::erase_if(section.records, [&, registry = impl_->living.lock()](const auto& kept) {
        return !section.holdsBlockOf(kept.first, data.states[kept.first], registry.get());
    });
    section.assign(data);
    section.edited = false;
    section.blockCount = 0;
    if (section.hasBlocks()) {
        section.blockCount = std::accumulate(
            data.states.begin(), data.states.end(), std::uint32_t{0},
            [](std::uint32_t count, StateId state) { return count + (state != StateId::Air ? 1U : 0U); });
    }
    impl_->lightStored = impl_->lightStored || !data.light.empty();
}

void MemoryWorld::follow(Reload& reload) {
    for (auto& [position, section] : impl_->sections) {
        for (CellModel& cell : section.models) {
            reload.renew(cell.model);
        }
    }
}

BlockBox MemoryWorld::bounds() const {
    BlockBox bounds;
    for (const auto& [position, section] : impl_->sections) {
        const BlockBox whole = blocksOf(position);
        if (section.blockCount == 0 || (bounds.contains(whole.min) && bounds.contains(whole.max))) {
            continue;
        }
        for (std::size_t cell = 0; cell < kSectionCells; ++cell) {
            if (section.stateAt(cell) != StateId::Air) {
                bounds.include(whole.min + cellOffset(cell));
            }
        }
    }
    return bounds;
}

std::uint64_t MemoryWorld::blockCount() const {
    std::uint64_t count = 0;
    for (const auto& [position, section] : impl_->sections) {
        count += section.blockCount;
    }
    return count;
}

std::vector<SectionPos> MemoryWorld::sections() const {
    std::vector<SectionPos> positions;
    for (const auto& [position, section] : impl_->sections) {
        if (section.blockCount > 0) {
            positions.push_back(position);
        }
    }
    std::sort(positions.begin(), positions.end(), GridOrder{});
    return positions;
}

std::vector<StateId> MemoryWorld::states() const {
    std::unordered_set<StateId> found;
    std::vector<std::uint8_t> used;
    for (const auto& [position, section] : impl_->sections) {
        used.assign(section.palette.size(), section.edited ? 0 : 1);
        for (std::size_t cell = 0; cell < kSectionCells && section.edited; ++cell) {
            used[section.indices[cell]] = 1;
        }
        for (std::size_t i = 0; i < used.size(); ++i) {
            if (used[i] != 0 && section.palette[i] != StateId::Air) {
                found.insert(section.palette[i]);
            }
        }
    }
    std::vector<StateId> states(found.begin(), found.end());
    std::sort(states.begin(), states.end());
    return states;
}

HeightRange MemoryWorld::heights() const {
    const BlockBox& written = impl_->written;
    return written.empty() ? HeightRange{}
                           : HeightRange{originOf(written.min).y, blocksOf(written.max).max.y};
}

bool MemoryWorld::readSection(const SectionPos& position, SectionData& out) const {
    const MemorySection* section = impl_->find(position);
    if (section == nullptr) {
        return false;
    }
    section->indices.unpack(section->palette, out.states);
    section->readBiomes(out.biomes);
    out.models = section->models;
    if (hasLight() && section->light) {
        section->light->unpack(out.light);
    } else if (hasLight()) {
        out.light.clear();
    }
    return true;
}

const detail::PackedSection* MemoryWorld::packedSection(const SectionPos& position) const {
    const MemorySection* section = impl_->find(position);
    return section != nullptr && !section->edited ? section : nullptr;
}

std::vector<BlockRecord> MemoryWorld::recordsIn(const SectionPos& section) const {
    std::vector<BlockRecord> records;
    if (const MemorySection* found = impl_->find(section)) {
        records.reserve(found->records.size());
        for (const auto& [cell, entry] : found->records) {
            records.push_back(entry.record);
        }
    }
    return records;
}

bool MemoryWorld::hasLight() const {
    return impl_->lightStored && !impl_->edited;
}

const StateRegistry* MemoryWorld::registryOfIds() const {
    return impl_->registry;
}

std::vector<ColumnPos> MemoryWorld::columnsWithin(const BlockBox& box) const {
    std::vector<ColumnPos> columns;
    const BlockBox wanted = sectionsOf(box);
    for (const auto& [position, section] : impl_->sections) {
        if (section.blockCount > 0 && wanted.contains(position)) {
            columns.push_back(columnOf(position));
        }
    }
    sortUnique(columns);
    return columns;
}

} // namespace bakestone
