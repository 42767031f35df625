#include "terrain/block_mesher.hpp"

#include "block/position_random.hpp"

namespace bakestone {
namespace {

/// By a neighbour that does not fill the wall between them.
bool isHidden(const PreparedBlock& block, const PreparedModel& model, std::size_t side,
              const BakedBlock& other) {
    const BakedBlock& own = *block.baked;
    const std::size_t facing = side ^ 1U;
    if (own.sameKindGroup != 0 && own.sameKindGroup == other.sameKindGroup &&
        (own.sameKindSides >> side & other.sameKindSides >> facing & 1U) != 0) {
        return true;
    }
    const FaceMask& cover = other.shape.occlusion[facing];
    return !block.isOffset && !cover.empty() && cover.covers(model.footprints[side]);
}

/// Calls `visit(model, lists, cell)` for each model of each exposed block, with the bits of its cull lists
/// that show.
template <class Visit>
void forEachModel(const MeshingContext& context, Visit visit) {
    const Neighbourhood& world = *context.world;
    const CellIndices& indices = world.center().indices;
    const BlockPos origin = originOf(world.position);
    forEachCell(context.exposed.blocks, [&](std::size_t cell) {
        const PreparedBlock& block = *context.blocks[indices[cell]];
        const BlockPos position = origin + cellOffset(cell);
        const auto show = [&](const PreparedModel& model) {
            unsigned lists = context.exposed.open[cell];
            for (unsigned left = context.exposed.doubtful[cell] & model.lists; left != 0; left &= left - 1) {
                const auto side = static_cast<std::size_t>(std::countr_zero(left));
                lists ^= isHidden(block, model, side, blockBeside(world, cell, kDirections[side]))
                             ? 1U << side
                             : 0U;
            }
            visit(model, lists, cell);
        };
        if (block.plainVariants != 0) [[likely]] {
            // Drawing for a block with one variant costs less than a branch would.
            show(*block.models[JavaRandom(positionSeed(position)).belowPowerOfTwo(block.plainVariants)]);
            return;
        }
        const PreparedModel* const* variants = block.models.data();
        for (std::size_t part = 0; part < block.baked->parts.size(); ++part) {
            const std::size_t count = block.baked->parts[part].variants.size();
            show(*variants[count > 1 ? block.baked->variantAt(part, position) : 0]);
            variants += count;
        }
    });
}

} // namespace

void meshBlocks(MeshingContext& context) {
    forEachModel(context, [&sink = context.sink](const PreparedModel& model, unsigned lists,
                                                 std::size_t cell) { sink.place(model, lists, cell); });
}

std::uint64_t countBlockQuads(const MeshingContext& context) {
    std::uint64_t quads = 0;
    forEachModel(context, [&](const PreparedModel& model, unsigned lists, std::size_t /*cell*/) {
        for (std::size_t list = 0; list < model.listSizes.size(); ++list) {
            quads += (lists >> list & 1U) != 0 ? model.listSizes[list] : 0;
        }
    });
    return quads;
}

} // namespace bakestone
