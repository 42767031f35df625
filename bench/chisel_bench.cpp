#include "bench.hpp"

#include <bakestone/block/chiselled_block.hpp>

#include <glm/geometric.hpp>

namespace bakestone::bench {
namespace {

constexpr int kBakesPerRun = 100;

/// A round stone bowl on a square foot, with a grass rim and glass inside. Curves merge badly, so it has
/// more quads than most carvings.
ChiselledBlock carveBowl(const Assets& assets) {
    const StateId stone = assets.state("stone").value();
    const StateId grass = assets.state("grass_block").value();
    const StateId glass = assets.state("glass").value();
    ChiselledBlock bowl;
    bowl.fill({{3, 0, 3}, {12, 3, 12}}, assets.state("oak_planks").value());
    for (glm::ivec3 bit(0, 4, 0); bit.y < 13; ++bit.y) {
        for (bit.z = 0; bit.z < ChiselledBlock::kSide; ++bit.z) {
            for (bit.x = 0; bit.x < ChiselledBlock::kSide; ++bit.x) {
                const float radius = glm::distance(glm::vec3(bit), glm::vec3(7.5F, 11.0F, 7.5F));
                if (radius < 8.0F) {
                    bowl.set(bit, radius < 6.0F ? glass : bit.y == 12 ? grass : stone);
                }
            }
        }
    }
    return bowl;
}

void benchChisel(Bench& bench) {
    const Assets assets = bench.loadAssets();
    const ChiselledBlock bowl = carveBowl(assets);
    Carving carving;
    const double seconds = bestSeconds(
        [&] {
            for (int i = 0; i < kBakesPerRun; ++i) {
                carving = bowl.bake(assets);
            }
        },
        0.3);
    Hash hash;
    for (const BakedQuad& quad : carving.model->allQuads()) {
        hash.add<std::int32_t>(quad.vertices);
    }
    bench.add({.work = "rebake a carving of four blocks",
               .unit = "us a carving",
               .ours = seconds * 1e6 / kBakesPerRun,
               .quads = carving.model->allQuads().size(),
               .hash = hash.value(),
               .rivals = {limitOf(100.0)}});
}

const Case kChisel("chisel", "baking a chiselled block", benchChisel);

} // namespace
} // namespace bakestone::bench
