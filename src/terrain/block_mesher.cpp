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
        CellWord doubtful = 0;
        for (std::size_t side = 0; side < kDirections.size(); ++side) {
            const CellWord neighbour = words_[PaddedSection::kSteps[side]];
            walls |= neighbour & cell_flag::wall(opposite(kDirections[side]));
            doubtful |= (neighbour & cell_flag::kMayHide) << side;
        }
        walls >>= cell_flag::kWallShift;
        // Each neighbour named the wall as it sees it, so swap the bits of opposite sides.
        open_ = ~((walls & 0x15U) << 1U | (walls & 0x2AU) >> 1U);
        doubtful_ = doubtful / cell_flag::kMayHide & open_;
    }

    [[nodiscard]] bool isHidden(const PreparedModel& model, std::size_t side) const {
        const BakedBlock& own = *block_.baked;
        const BakedBlock& other = *context_.table[words_[PaddedSection::kSteps[side]]].baked;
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
            if ((doubtful_ >> list & 1U) != 0 && isHidden(model, list)) {
                continue;
            }
            const PreparedQuad* end = model.quads.data() + model.listStarts[list + 1];
            for (const PreparedQuad* quad = model.quads.data() + model.listStarts[list]; quad != end;
                 ++quad) {
                addQuad(*quad);
            }
        }
    }

    [[nodiscard]] QuadLight lightOf(const PreparedQuad& quad) const {
        if (quad.lighting == PreparedQuad::Lighting::Flat) {
            const std::uint32_t light = flatLightOf(samples_[quad.lightStep]);
            return {{light, light, light, light}, {256, 256, 256, 256}};
        }
        const CornerSums sums = sumCorners(samples_, quad.direction, quad.flush);
        return quad.lighting == PreparedQuad::Lighting::Corners ? lightAtCorners(quad, sums)
                                                                : lightBetweenCorners(quad, sums);
    }

    [[nodiscard]] std::array<std::uint32_t, 4> tintedColors(const PreparedQuad& quad) {
        if (quad.tintIndex != tintIndex_) {
            tintIndex_ = quad.tintIndex;
            const std::vector<Tint>& tints = block_.baked->tints;
            const auto index = static_cast<std::size_t>(tintIndex_);
            const Tint tint = index < tints.size() ? tints[index] : Tint{};
            tint_ = tint.source == Tint::Source::Constant ? tint.color
                                                          : context_.biomes.colorAt(tint.source, offset_);
        }
        const auto tinted = [&](std::size_t i) {
            return bitsOf(std::bit_cast<Color>(quad.colors[i]) * tint_);
        };
        const std::uint32_t first = tinted(0);
        if (quad.oneColor) {
            return {first, first, first, first};
        }
        return {first, tinted(1), tinted(2), tinted(3)};
    }

    void addQuad(const PreparedQuad& quad) {
        QuadLight lit = lightOf(quad);
        const std::size_t first = lit.prefersOtherDiagonal() ? 1 : 0;
        if (quad.glows) {
            for (std::size_t i = 0; i < 4; ++i) {
                lit.light[i] = brighterOf(lit.light[i], quad.lightFloors[i]);
            }
        }
        const std::array<std::uint32_t, 4> colors =
            quad.tintIndex == kNoTint ? quad.colors : tintedColors(quad);
        const std::uint32_t flags = quad.flags;
        SectionQuad& out = context_.sink.add(quad.run, cell_, quad.depth);
        for (std::size_t i = 0; i < 4; ++i) {
            writeVertex(out[(i - first) % 4], position_ + quad.positions[i],
                        dimmed(colors[i], lit.brightness[i]), quad.uvs[i], flags | lit.light[i]);
        }
    }

    MeshingContext& context_;
    std::size_t cell_;
    glm::ivec3 offset_;
    const CellWord* words_;
    const LightSample* samples_;
    const PreparedBlock& block_;
    PackedOffset position_;
    unsigned open_ = 0;     ///< The lists that no full wall hides.
    unsigned doubtful_ = 0; ///< Those of them that something else may.
    int tintIndex_ = kNoTint;
    Color tint_;
};

} // namespace

void meshBlocks(MeshingContext& context, const CellRows& cells) {
    forEachCell(cells, [&](std::size_t cell) { CellMesher(context, cell).mesh(); });
}

} // namespace bakestone
