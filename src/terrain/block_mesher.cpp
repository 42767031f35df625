#include "terrain/block_mesher.hpp"

#include "block/position_random.hpp"

namespace bakestone {
namespace {

/// By a neighbour that does not fill the wall between them. It has no branch, as none could be predicted.
unsigned isHidden(const PreparedBlock& block, const PreparedModel& model, std::size_t side,
                  const BakedBlock& other) {
    const BakedBlock& own = *block.baked;
    const std::size_t facing = side ^ 1U;
    const auto bit = [](bool value) { return static_cast<unsigned>(value); };
    const unsigned sameKind = bit(own.sameKindGroup != 0) & bit(own.sameKindGroup == other.sameKindGroup) &
                              unsigned{own.sameKindSides} >> side & unsigned{other.sameKindSides} >> facing;
    const FaceMask& cover = other.shape.occlusion[facing];
    return sameKind |
           (bit(!block.isOffset) & bit(!cover.empty()) & bit(cover.covers(model.footprints[side])));
}

/// Those of `doubtful` that are hidden.
unsigned hiddenLists(const Neighbourhood& world, std::size_t cell, const PreparedBlock& block,
                     const PreparedModel& model, unsigned doubtful) {
    unsigned hidden = 0;
    for (; doubtful != 0; doubtful &= doubtful - 1) {
        const auto side = static_cast<std::size_t>(std::countr_zero(doubtful));
        hidden |= isHidden(block, model, side, blockBeside(world, cell, kDirections[side])) << side;
    }
    return hidden;
}

/// Calls `take` with what shows of the exposed blocks, some hundreds at a time. Finding it all before any is
/// lit keeps the long wait for a block's variant away from the branches that depend on it.
template <class Take>
void findShownQuads(const MeshingContext& context, Take take) {
    const Neighbourhood& world = *context.world;
    const ExposedCells& exposed = context.exposed;
    const CellIndices& indices = world.center().indices;
    const BlockPos origin = originOf(world.position);
    const PreparedBlock* const* blocks = context.blocks.data();
    std::array<ShownQuads, 256> shown;
    ShownQuads* next = shown.data();
    for (const std::uint16_t cell : exposed.blocks()) {
        const PreparedBlock& block = *blocks[indices[cell]];
        const BlockPos offset = cellOffset(cell);
        const auto paddedCell = static_cast<std::uint16_t>(PaddedSection::indexOf(offset));
        // A plain block has one part. Drawing for it even where it has one variant costs less than a branch.
        const PreparedModel* const* variants = block.models.data();
        for (std::size_t part = 0; part < block.parts; ++part) {
            const PreparedModel* model = nullptr;
            if (block.plainVariants != 0) [[likely]] {
                model =
                    variants[JavaRandom(positionSeed(origin + offset)).belowPowerOfTwo(block.plainVariants)];
            } else {
                const std::size_t count = block.baked->parts[part].variants.size();
                model = variants[count > 1 ? block.baked->variantAt(part, origin + offset) : 0];
                variants += count;
            }
            unsigned lists = exposed.open[cell];
            if (const unsigned doubtful = exposed.doubtful[cell] & model->lists; doubtful != 0) {
                lists ^= hiddenLists(world, cell, block, *model, doubtful);
            }
            std::size_t first = 0;
            for (const PreparedModel::Group& group : model->groups) {
                *next++ = {&model->quads[first], group.shownFor(lists), cell, paddedCell};
                first += PreparedModel::kGroupSize;
                if (next == shown.data() + shown.size()) [[unlikely]] {
                    take(std::span<const ShownQuads>(shown));
                    next = shown.data();
                }
            }
        }
    }
    take(std::span<const ShownQuads>(shown.data(), next));
}

} // namespace

void meshBlocks(MeshingContext& context) {
    findShownQuads(context, [&](std::span<const ShownQuads> shown) { context.sink.add(shown); });
}

std::uint64_t countBlockQuads(const MeshingContext& context) {
    std::uint64_t quads = 0;
    findShownQuads(context, [&](std::span<const ShownQuads> shown) {
        for (const ShownQuads& some : shown) {
            quads += static_cast<std::uint64_t>(std::popcount(some.bits));
        }
    });
    return quads;
}

} // namespace bakestone
