#include "fx/roof_map.hpp"

#include "terrain/fluid_mesher.hpp"

#include <bakestone/block/assets.hpp>
#include <bakestone/terrain/terrain.hpp>

#include <algorithm>

namespace bakestone {
namespace {

static_assert(RoofMap::kTileSide == 1 << 3 && kSectionSide == 1 << 4);

Roof roofOfCell(const Terrain& terrain, const BlockPos& cell) {
    const StateId state = terrain.stateAt(cell);
    if (state == StateId::Air) {
        return {};
    }
    Roof roof;
    for (const Box& box : terrain.boxesAt(cell)) {
        if (roof.kind == Roof::Kind::None || box.max.y > roof.height) {
            const bool covers = box.size().x >= 1.0F && box.size().z >= 1.0F;
            roof = {box.max.y, covers ? Roof::Kind::Flat : Roof::Kind::Uneven};
        }
    }
    const BakedBlock& block = terrain.assets().block(state);
    if (block.fluid != Fluid::None && fluidHeight(block.fluidLevel) > roof.height) {
        const bool still = block.fluid == Fluid::Water && block.fluidLevel == 0;
        roof = {fluidHeight(block.fluidLevel), still ? Roof::Kind::Water : Roof::Kind::Uneven};
    }
    roof.height += cell.y;
    return roof;
}

Roof roofOfColumn(const Terrain& terrain, const glm::ivec2& column, const BlockBox& sections) {
    if (sections.empty()) {
        return {};
    }
    const int bottom = sections.min.y * kSectionSide;
    for (int y = sections.max.y * kSectionSide + (kSectionSide - 1); y >= bottom; --y) {
        if (const Roof roof = roofOfCell(terrain, {column.x, y, column.y}); roof.kind != Roof::Kind::None) {
            return roof;
        }
    }
    return {};
}

} // namespace

RoofMap::RoofMap(int radius)
    : side_((radius + kTileSide - 1) / kTileSide * 2 + 1), tiles_(static_cast<std::size_t>(side_) * side_),
      chunks_(tiles_.size()) {}

void RoofMap::update(const BlockPos& center, const Terrain& terrain) {
    const glm::ivec2 firstTile = (glm::ivec2(center.x, center.z) >> 3) - side_ / 2;
    const bool sameTerrain = terrain_.lock() == terrain.watch().lock();
    if (sameTerrain && revision_ == terrain.revision() && firstTile_ == firstTile) {
        return;
    }
    terrain_ = terrain.watch();
    revision_ = terrain.revision();
    firstTile_ = firstTile;
    surveyChunks(terrain, firstTile >> 1);

    for (int i = 0; i < side_ * side_; ++i) {
        const glm::ivec2 place = firstTile + glm::ivec2(i % side_, i / side_);
        const glm::ivec2 wrapped = (place % side_ + side_) % side_;
        const glm::ivec2 inSurvey = (place >> 1) - (firstTile >> 1);
        const Chunk& chunk = chunks_[inSurvey.y * side_ + inSurvey.x];
        Tile& tile = tiles_[wrapped.y * side_ + wrapped.x];
        const glm::ivec2 corner = place * kTileSide;
        if (sameTerrain && tile.corner == corner && tile.stamp == chunk.stamp) {
            continue;
        }
        tile.corner = corner;
        tile.stamp = chunk.stamp;
        for (std::size_t column = 0; column < kTileColumns; ++column) {
            tile.roofs[column] = roofOfColumn(terrain, corner + Tile::offsetOf(column), chunk.sections);
        }
    }
}

void RoofMap::surveyChunks(const Terrain& terrain, const glm::ivec2& first) {
    std::ranges::fill(chunks_, Chunk{});
    for (std::uint32_t index = 0; index < terrain.slotCount(); ++index) {
        const SectionSlot& slot = terrain.slot(index);
        if (!slot.used) {
            continue;
        }
        const glm::ivec2 place = columnOf(slot.position) - first;
        if (place.x >= 0 && place.y >= 0 && place.x < side_ && place.y < side_) {
            Chunk& chunk = chunks_[place.y * side_ + place.x];
            // Cubed, so that one mesh going cannot make up for another's being renewed.
            chunk.stamp += slot.revision * slot.revision * slot.revision;
            chunk.sections.include(slot.position);
        }
    }
}

} // namespace bakestone
