#pragma once

#include "terrain/biome_blend.hpp"
#include "terrain/light_palette.hpp"
#include "terrain/smooth_light.hpp"

#include <vector>

namespace bakestone {

/// A quad whose maker has lit it, evenly.
struct LitQuad {
    std::uint32_t place = 0; ///< As in a `QuadRecord`.
    std::uint16_t light = 0; ///< As each corner of a palette's entry.
    QuadRun run = 0;
    CellDepth depth = 0;
    std::optional<Color> tint;
};

/// Collects a section's quads in any order, lights them, and lays them out as a mesh has them. In each run,
/// those that were placed come before those that were added.
class QuadSink {
public:
    void clear() {
        placedCount_ = 0;
        lit_.clear();
    }

    /// Places those of the model's quads whose cull list has its bit in `lists`.
    void place(const PreparedModel& model, unsigned lists, std::size_t cell) {
        if (placed_.size() < placedCount_ + model.quads.size()) [[unlikely]] {
            placed_.resize(2 * placedCount_ + model.quads.size());
        }
        // Each is written, and kept or not with no branch: which faces show cannot be predicted.
        PlacedQuad* next = placed_.data() + placedCount_;
        const auto paddedCell = static_cast<std::uint16_t>(PaddedSection::indexOf(cellOffset(cell)));
        const PreparedQuad* const end = model.quads.data() + model.quads.size();
        for (const PreparedQuad* quads = model.quads.data(); quads != end; quads += PreparedModel::kStride) {
            for (std::size_t i = 0; i < PreparedModel::kStride; ++i) {
                *next = {quads + i, static_cast<std::uint16_t>(cell), paddedCell};
                next += lists >> quads[i].list & 1U;
            }
        }
        placedCount_ = static_cast<std::size_t>(next - placed_.data());
    }

    void add(const LitQuad& quad) { lit_.push_back(quad); }

    /// Fills `mesh.quads` and all that describes them. False, and the mesh has none, if they need more
    /// entries than a palette holds.
    [[nodiscard]] bool moveInto(SectionMesh& mesh, const PaddedSection& padded, BiomeBlend& biomes,
                                BlockTable& table);

private:
    /// Where the next quad of each run goes.
    using Cursors = std::array<QuadRecord*, kTranslucentRun + 1>;

    void countRuns(SectionMesh& mesh);
    void packPlaced(Cursors& cursors, const PaddedSection& padded, BiomeBlend& biomes);
    void packLit(Cursors& cursors);
    void sortTranslucent(std::span<QuadRecord> records, SectionMesh& mesh);

    std::vector<PlacedQuad> placed_; ///< The first `placedCount_` count.
    std::size_t placedCount_ = 0;
    std::vector<LitQuad> lit_;
    LightPalette palette_;
    std::vector<QuadRecord> translucent_; ///< In the order that they came,
    std::vector<CellDepth> depths_;       ///< with these.
};

} // namespace bakestone
