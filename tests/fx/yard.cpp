#include "yard.hpp"

namespace bakestone::test {
namespace {

const Assets& builtinAssets() {
    static const Assets assets = Assets::load().value();
    return assets;
}

} // namespace

Yard::Yard() : assets(builtinAssets()), terrain(assets, world, {.viewDistance = 0}) {
    world.fill({{-16, -1, -16}, {15, -1, 15}}, assets.state("stone").value());
    terrain.load(world.bounds());
}

void Yard::fill(const BlockBox& box, std::string_view block) {
    world.fill(box, assets.state(block).value());
    terrain.blocksChanged(box);
    terrain.finish();
}

std::vector<Billboard> Yard::billboards() const {
    std::vector<Billboard> all;
    for (const Batch& batch : list.batches()) {
        all.insert(all.end(), batch.billboards.begin(), batch.billboards.end());
    }
    return all;
}

std::vector<Segment> Yard::segments() const {
    std::vector<Segment> all;
    for (const Batch& batch : list.batches()) {
        all.insert(all.end(), batch.segments.begin(), batch.segments.end());
    }
    return all;
}

std::vector<std::array<Vertex, 4>> Yard::quads() const {
    std::vector<std::array<Vertex, 4>> all;
    for (const Batch& batch : list.batches()) {
        for (const QuadVertices& quad : batch.quads) {
            all.push_back(unpackQuad(quad));
        }
    }
    return all;
}

} // namespace bakestone::test
