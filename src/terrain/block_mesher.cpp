#include "terrain/block_mesher.hpp"

#include "terrain/smooth_light.hpp"

namespace bakestone {
namespace {

/// Meshes the block in one cell.
class CellMesher {
public:
    CellMesher(MeshingContext& context, std::size_t cell)
        : context_(context), cell_(cell), offset_(cellOffset(cell)),
          words_(context.padded.words() + PaddedSection::indexOf(offset_)),
          samples_(context.padded.samples() + PaddedSection::indexOf(offset_)),
          block_(context.table[*words_]), position_(packCell(offset_)) {}

    void mesh() {
        findOpenSides();
        if (block_.isOffset) {
            position_ +=
                packOffset(glm::clamp(block_.baked->offsetAt(context_.origin + offset_), -1.0F, 1.0F));
        }
        const PreparedModel* const* variants = block_.models.data();
        const std::vector<BakedBlock::Part>& parts = block_.baked->parts;
        for (std::size_t part = 0; part < parts.size(); ++part) {
            const std::size_t count = parts[part].variants.size();
            addModel(*variants[count > 1 ? block_.baked->variantAt(part, context_.origin + offset_) : 0]);
            variants += count;
        }
    }

private:
    void findOpenSides() {
        CellWord walls = 0;
        for (const Direction side : kDirections) {
            walls |= neighbour(indexOf(side)) & cell_flag::wall(opposite(side));
        }
        walls >>= cell_flag::kWallShift;
        // Each neighbour named the wall as it sees it, so swap the bits of opposite sides.
        open_ = ~((walls & 0x15U) << 1U | (walls & 0x2AU) >> 1U);
    }

    [[nodiscard]] CellWord neighbour(std::size_t side) const { return words_[PaddedSection::kSteps[side]]; }

    [[nodiscard]] bool isHidden(const PreparedModel& model, std::size_t side) const {
        const BakedBlock& own = *block_.baked;
        const BakedBlock& other = *context_.table[neighbour(side)].baked;
        const std::size_t facing = side ^ 1U;
        if (own.sameKindGroup != 0 && own.sameKindGroup == other.sameKindGroup &&
            (own.sameKindSides >> side & other.sameKindSides >> facing & 1U) != 0) {
            return true;
        }
        const FaceMask& cover = other.shape.occlusion[facing];
        return !block_.isOffset && !cover.empty() && cover.covers(model.footprints[side]);
    }

    void addModel(const PreparedModel& model) {
        for (unsigned lists = open_ & model.lists; lists != 0; lists &= lists - 1) {
            const auto list = static_cast<std::size_t>(std::countr_zero(lists));
            if (list != PreparedModel::kUnculled && (neighbour(list) & cell_flag::kMayHide) != 0 &&
                isHidden(model, list)) {
                continue;
            }
            const PreparedQuad* end = model.quads.data() + model.listStarts[list + 1];
            for (const PreparedQuad* quad = model.quads.data() + model.listStarts[list]; quad != end;
                 ++quad) {
                addQuad(*quad);
            }
        }
    }

    [[nodiscard]] Color tintAt(int index) {
        if (index != tintIndex_) {
            tintIndex_ = index;
            const std::vector<Tint>& tints = block_.baked->tints;
            const Tint tint = static_cast<std::size_t>(index) < tints.size() ? tints[index] : Tint{};
            tint_ = tint.source == Tint::Source::Constant ? tint.color
                                                          : context_.biomes.colorAt(tint.source, offset_);
        }
        return tint_;
    }

    void addQuad(const PreparedQuad& quad) {
        const Bits4 colors =
            quad.tintIndex == kNoTint ? quad.colors : tinted(quad.colors, tintAt(quad.tintIndex));
        SectionQuad& out = context_.sink.add(quad.run, cell_, quad.depth);
        QuadLight light = lightOf(quad, samples_);
        // Starting from vertex 1 splits it the other way.
        const std::size_t turn = light.prefersOtherDiagonal() ? 1 : 0;
        light.levels = maxOf(light.levels, quad.lightFloors);
        PackedQuad{quad.positions, light.dimmed(colors), quad.uvs, light.packedLevels(), quad.flags}.write(
            out, {3 * turn, 1 - turn, 2 - turn, 3 - turn}, position_);
    }

    MeshingContext& context_;
    std::size_t cell_;
    glm::ivec3 offset_;
    const CellWord* words_;
    const LightSample* samples_;
    const PreparedBlock& block_;
    PackedOffset position_;
    unsigned open_ = 0; ///< The lists that no full wall hides.
    int tintIndex_ = kNoTint;
    Color tint_;
};

} // namespace

void meshBlocks(MeshingContext& context, const CellRows& cells) {
    forEachCell(cells, [&](std::size_t cell) { CellMesher(context, cell).mesh(); });
}

} // namespace bakestone
