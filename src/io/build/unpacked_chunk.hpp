#pragma once

#include "terrain/grid_maths.hpp"

#include <bakestone/terrain/world.hpp>

#include <algorithm>
#include <deque>
#include <span>
#include <unordered_map>

namespace bakestone {

/// What one chunk of a region holds. It keeps its memory from one chunk to the next.
class UnpackedChunk {
public:
    void clear() {
        sections_.clear();
        records_.clear();
        recordPlaces_.clear();
        entities.clear();
    }

    /// Both replace what an earlier call put in the same place. It leaves any lists in `data`.
    void setSection(const SectionPos& position, SectionData& data) {
        const std::size_t place = placeOf(position);
        sections_.resize(std::max(sections_.size(), place + 1), position);
        data_.resize(std::max(data_.size(), place + 1));
        data_[place].states = data.states;
        data_[place].light.swap(data.light);
        data_[place].biomes.swap(data.biomes);
    }
    void setRecord(const BlockRecord& record) {
        const std::size_t place = recordPlaces_.try_emplace(record.position, records_.size()).first->second;
        records_.resize(recordPlaces_.size());
        records_[place] = record;
    }

    /// Null for one that it does not store.
    [[nodiscard]] const SectionData* section(const SectionPos& position) const {
        const std::size_t place = placeOf(position);
        return place < sections_.size() ? &data_[place] : nullptr;
    }
    [[nodiscard]] StateId block(const BlockPos& position) const {
        const SectionData* data = section(sectionOf(position));
        return data != nullptr ? data->states[cellOf(position)] : StateId::Air;
    }

    [[nodiscard]] std::span<const SectionPos> sections() const { return sections_; }
    [[nodiscard]] std::span<const BlockRecord> records() const { return records_; }

    std::vector<EntityRecord> entities;

private:
    [[nodiscard]] std::size_t placeOf(const SectionPos& position) const {
        return static_cast<std::size_t>(std::ranges::find(sections_, position) - sections_.begin());
    }

    std::vector<SectionPos> sections_;
    std::deque<SectionData> data_; ///< Of each of `sections_`, and then spare ones.
    std::vector<BlockRecord> records_;
    std::unordered_map<BlockPos, std::size_t, GridHash> recordPlaces_;
};

} // namespace bakestone
