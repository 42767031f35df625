#include "terrain/block_table.hpp"

#include <algorithm>
#include <utility>

namespace bakestone {
namespace {

bool isBulky(const BlockShape& shape) {
    Box bounds;
    for (const Box& box : shape.boxes) {
        bounds.include(box);
    }
    const glm::vec3 size = bounds.size();
    return size.y > 0.999F || size.x + size.y + size.z > 3.0F * 0.729F;
}

CellFlags cellFlagsOf(const BakedBlock& block) {
    unsigned walls = (block.sameKindGroup != 0 ? CellFlags::kMayHide : 0U) |
                     (block.parts.empty() ? 0U : CellFlags::kHasModel);
    for (const Direction side : kDirections) {
        const FaceMask& mask = block.shape.occlusion[indexOf(side)];
        walls |= mask.full() ? CellFlags::hides(opposite(side)) : mask.empty() ? 0U : CellFlags::kMayHide;
    }
    const unsigned kind = (block.shape.darkensCorners ? CellFlags::kDarkensCorners : 0U) |
                          (block.shape.opaqueCube ? CellFlags::kOpaque : 0U) |
                          (block.fluid == Fluid::Water ? CellFlags::kWater : 0U) |
                          (block.fluid == Fluid::Lava ? CellFlags::kLava : 0U) |
                          (isBulky(block.shape) ? CellFlags::kStopsFluid : 0U) |
                          (block.fluidLevel < 8 ? unsigned{block.fluidLevel} << CellFlags::kLevelShift : 0U);
    return {static_cast<std::uint8_t>(walls), static_cast<std::uint8_t>(kind)};
}

} // namespace

void BlockTable::beginSection() {
    if (!ownBlocks_.empty()) {
        ownBlocks_ = {};
    }
    ownShapes_.clear();
    overflowed_ = false;
}

CellFlags BlockTable::describe(const PaletteEntry& entry) {
    const CellFlags flags = cellFlagsOf(*entry.block);
    if (!entry.oneOff) {
        const auto state = static_cast<std::size_t>(entry.state);
        flags_.resize(std::max(flags_.size(), state + 1));
        flags_[state] = {flags, true};
    }
    return flags;
}

const PreparedBlock& BlockTable::prepare(const PaletteEntry& entry) {
    if (!entry.oneOff) {
        const auto state = static_cast<std::size_t>(entry.state);
        blocks_.resize(std::max(blocks_.size(), state + 1));
        if (blocks_[state] == nullptr) {
            blocks_[state] = library_->prepare(*entry.block);
        }
        if (blocks_[state] != nullptr) {
            return *blocks_[state];
        }
    }
    static const BakedBlock kNoParts;
    static const PreparedBlock kLeftOut{.baked = &kNoParts};
    const PreparedBlock* own =
        overflowed_ ? nullptr : ownBlocks_.prepare(*entry.block, [this](std::span<const QuadShape> shapes) {
            return addOwnShapes(shapes);
        });
    return own != nullptr ? *own : kLeftOut;
}

std::optional<ShapeId> BlockTable::addOwnShapes(std::span<const QuadShape> shapes) {
    const auto first = static_cast<ShapeId>(ownShapes_.size());
    if (shapes.size() > kOwnShape - first) {
        overflowed_ = true;
        return std::nullopt;
    }
    ownShapes_.insert(ownShapes_.end(), shapes.begin(), shapes.end());
    return kOwnShape + first;
}

void BlockTable::moveShapesInto(PackedQuads& quads) {
    quads.shapes = library_->shapes();
    quads.ownShapes = std::exchange(ownShapes_, {});
    quads.ownShapes.shrink_to_fit();
}

} // namespace bakestone
