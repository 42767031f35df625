#include "terrain/quad_sink.hpp"

#include <numeric>

namespace bakestone {
namespace {

/// Whether they all lie in one plane of the grid, as the surface of a lake does.
bool areCoplanar(const PackedQuads& quads, std::span<const QuadRecord> records) {
    constexpr std::int64_t kField = (std::int64_t{1} << SectionVertex::kPositionBits) - 1;
    PackedOffset anySet = 0;
    PackedOffset allSet = ~PackedOffset{0};
    return std::ranges::all_of(records, [&](const QuadRecord& record) {
        const PackedOffset offset = quads.offsetOf(record);
        for (const QuadShape::Vertex& vertex : quads.shapeOf(record).vertices) {
            const PackedOffset position = std::bit_cast<PackedOffset>(vertex.packedPosition) + offset;
            anySet |= position;
            allSet &= position;
        }
        const PackedOffset varying = anySet ^ allSet;
        return (varying & packSteps(kField, 0, 0)) == 0 || (varying & packSteps(0, kField, 0)) == 0 ||
               (varying & packSteps(0, 0, kField)) == 0;
    });
}

} // namespace

bool QuadSink::moveInto(SectionMesh& mesh, const PaddedSection& padded, BiomeBlend& biomes,
                        BlockTable& table) {
    const std::size_t count = placedCount_ + lit_.size();
    if (count == 0) {
        return true;
    }
    countRuns(mesh);
    auto quads = std::make_shared<PackedQuads>();
    quads->origin = originOf(mesh.position);
    quads->records.resize(count);
    const std::span<QuadRecord> sorted = std::span(quads->records).subspan(mesh.runStarts[kTranslucentRun]);
    translucent_.resize(sorted.size());
    depths_.clear();

    Cursors cursors{};
    for (std::size_t run = 0; run < kTranslucentRun; ++run) {
        cursors[run] = quads->records.data() + mesh.runStarts[run];
    }
    cursors[kTranslucentRun] = translucent_.data();
    palette_.reset(count);
    packPlaced(cursors, padded, biomes);
    packLit(cursors);
    if (palette_.overflowed()) {
        mesh.runStarts = {};
        return false;
    }
    quads->palette = palette_.words();
    table.moveShapesInto(*quads);
    if (!sorted.empty()) {
        sortTranslucent(sorted, mesh);
        mesh.needsSorting = !areCoplanar(*quads, sorted);
    }
    mesh.quads = PackedQuads::share(std::move(quads));
    return true;
}

void QuadSink::countRuns(SectionMesh& mesh) {
    std::array<std::uint32_t, kTranslucentRun + 1> counts{};
    for (const PlacedQuad& placed : std::span(placed_).first(placedCount_)) {
        ++counts[placed.quad->run];
    }
    for (const LitQuad& quad : lit_) {
        ++counts[quad.run];
    }
    std::inclusive_scan(counts.begin(), counts.end(), mesh.runStarts.begin() + 1);
}

void QuadSink::packPlaced(Cursors& cursors, const PaddedSection& padded, BiomeBlend& biomes) {
    QuadLights lights;
    for (std::size_t first = 0; first < placedCount_; first += QuadLights::kMost) {
        const auto batch =
            std::span(placed_).subspan(first, std::min(QuadLights::kMost, placedCount_ - first));
        lightQuads(batch, padded, lights);
        for (std::size_t i = 0; i < batch.size(); ++i) {
            const PreparedQuad& quad = *batch[i].quad;
            std::uint64_t light = 0;
            std::memcpy(&light, &lights.corners[4 * i], sizeof light);
            const std::uint32_t entry =
                quad.tint == Tint::Source::Constant
                    ? palette_.entryOf(light)
                    : palette_.entryOf(light, biomes.colorAt(quad.tint, batch[i].cell));
            *cursors[quad.run]++ = {quad.shape | batch[i].cell,
                                    lights.shadows[i] | entry << QuadRecord::kEntryShift};
            if (quad.run == kTranslucentRun) {
                depths_.push_back(quad.depth);
            }
        }
    }
}

void QuadSink::packLit(Cursors& cursors) {
    for (const LitQuad& quad : lit_) {
        const std::uint64_t light = quad.light * std::uint64_t{0x0001000100010001};
        const std::uint32_t entry = quad.tint ? palette_.entryOf(light, *quad.tint) : palette_.entryOf(light);
        *cursors[quad.run]++ = {quad.place, entry << QuadRecord::kEntryShift};
        if (quad.run == kTranslucentRun) {
            depths_.push_back(quad.depth);
        }
    }
}

void QuadSink::sortTranslucent(std::span<QuadRecord> records, SectionMesh& mesh) {
    std::array<std::uint32_t, 256> starts{};
    for (const CellDepth depth : depths_) {
        ++starts[depth];
    }
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
    mesh.translucentCells.resize(records.size());
    for (std::size_t quad = 0; quad < records.size(); ++quad) {
        const std::uint32_t place = starts[depths_[quad]]++;
        records[place] = translucent_[quad];
        mesh.translucentCells[place] =
            static_cast<std::uint16_t>(translucent_[quad].place % kSectionCells |
                                       (depths_[quad] < kCenterDepth ? SectionMesh::kFacesInward : 0U));
    }
}

} // namespace bakestone
