#include "scene/reach.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <limits>

namespace bakestone {

Vicinity Vicinity::of(const Camera& camera, double blocks) {
    if (camera.isOrthographic() || std::isinf(blocks)) {
        return {.distance = std::numeric_limits<double>::infinity()};
    }
    return {sectionOf(nearestBlock(camera.position)), blocks};
}

bool Vicinity::contains(const SectionPos& section) const {
    const glm::dvec3 between = glm::max(glm::abs(glm::dvec3(section) - glm::dvec3(center)) - 1.0, 0.0);
    return glm::length(between) * kSectionSide < distance;
}

Reach::ColumnSurvey Reach::survey(const ColumnGrid& grid, Column& column, BlockCasting& casting) {
    ColumnSurvey found{column.revision};
    for (std::size_t level = 0; level < column.sections.size(); ++level) {
        bool drawn = false;
        bool far = false;
        for (const PaletteEntry& entry : column.sections[level].contents.blocks->palette) {
            const BlockCast cast = casting.of(entry.state);
            drawn = drawn || cast.isDrawn();
            far = far || cast.isFar();
        }
        if (drawn) {
            found.sections.push_back({grid.positionOf({&column, level}), far ? Sight::Far : Sight::Near});
        }
    }
    return found;
}

std::span<const Reach::Section> Reach::find(const TerrainLink& link, BlockCasting& casting,
                                            const EntitiesBySection& entities, const Vicinity& vicinity) {
    const bool terrainChanged = std::exchange(revision_, link.revision()) != link.revision();
    if (std::exchange(vicinity_, vicinity) == vicinity && !terrainChanged) {
        return found_;
    }
    const ColumnGrid& grid = link.grid();
    found_.clear();
    for (const std::unique_ptr<Column>& column : grid.columns()) {
        if (!column->shown) {
            continue;
        }
        ColumnSurvey& known = columns_[column->position];
        if (known.revision != column->revision) {
            known = survey(grid, *column, casting);
        }
        for (const Section& section : known.sections) {
            if (const bool near = vicinity.contains(section.position); near || section.sight == Sight::Far) {
                found_.push_back({section.position, near ? Sight::Near : Sight::Far});
            }
        }
    }
    if (columns_.size() > 2 * grid.columns().size()) {
        std::erase_if(columns_, [&](const auto& column) { return grid.find(column.first) == nullptr; });
    }

    for (const auto& section : entities) {
        if (vicinity.contains(section.first)) {
            // Where the land streams, an entity waits for it. A build's may stand beside its blocks.
            const Column* column = grid.find(columnOf(section.first));
            if (!link.streams() || (column != nullptr && column->shown)) {
                found_.push_back({section.first});
            }
        }
    }
    std::ranges::sort(found_, GridOrder(), &Section::position);
    found_.erase(std::ranges::unique(found_, {}, &Section::position).begin(), found_.end());
    return found_;
}

} // namespace bakestone
