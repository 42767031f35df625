#include "terrain/quad_sink.hpp"

#include <numeric>

namespace bakestone {
namespace {

/// Whether they all lie in one plane of the grid, as the surface of a lake does.
bool areCoplanar(std::span<const SectionQuad> quads) {
    const auto positionOf = [](const SectionVertex& vertex) {
        return std::bit_cast<PackedOffset>(vertex.packedPosition);
    };
    PackedOffset varying = 0;
    for (const SectionQuad& quad : quads) {
        for (const SectionVertex& vertex : quad) {
            varying |= positionOf(vertex) ^ positionOf(quads[0][0]);
        }
    }
    constexpr std::int64_t kField = (std::int64_t{1} << SectionVertex::kPositionBits) - 1;
    return (varying & packSteps(kField, 0, 0)) == 0 || (varying & packSteps(0, kField, 0)) == 0 ||
           (varying & packSteps(0, 0, kField)) == 0;
}

} // namespace

void QuadSink::Run::grow() {
    const std::size_t count = size();
    storage.resize(2 * count + 64);
    next = storage.data() + count;
    end = storage.data() + storage.size();
}

void QuadSink::moveInto(SectionMesh& mesh, const LightSample* samples) {
    for (std::size_t run = 0; run < runs_.size(); ++run) {
        const std::size_t count = runs_[run].size() + (run < kTranslucentRun ? placed_[run].size() : 0);
        mesh.runStarts[run + 1] = mesh.runStarts[run] + static_cast<std::uint32_t>(count);
    }
    mesh.quads.clear();
    mesh.quads.reserve(mesh.runStarts.back());
    for (std::size_t run = 0; run < kTranslucentRun; ++run) {
        for (const PlacedQuad& quad : placed_[run]) {
            quad.write(mesh.quads.emplace_back(), samples);
        }
        placed_[run].clear();
        mesh.quads.insert(mesh.quads.end(), runs_[run].storage.data(), runs_[run].next);
    }
    mesh.translucentCells.clear();
    if (!places_.empty()) {
        appendTranslucent(mesh);
    }
    mesh.needsSorting = !areCoplanar(mesh.quadsOf(RenderLayer::Translucent));
    for (Run& run : runs_) {
        run.next = run.storage.data();
    }
    places_.clear();
}

void QuadSink::appendTranslucent(SectionMesh& mesh) {
    std::array<std::uint32_t, 256> starts{};
    for (const Place& place : places_) {
        ++starts[place.depth];
    }
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
    order_.resize(places_.size());
    for (std::uint32_t quad = 0; quad < places_.size(); ++quad) {
        order_[starts[places_[quad].depth]++] = quad;
    }
    mesh.translucentCells.reserve(order_.size());
    for (const std::uint32_t quad : order_) {
        const Place& place = places_[quad];
        mesh.quads.push_back(runs_[kTranslucentRun].storage[quad]);
        mesh.translucentCells.push_back(place.cell |
                                        (place.depth < kCenterDepth ? SectionMesh::kFacesInward : 0));
    }
}

} // namespace bakestone
