// Blocks, terrain and mobs as plain vertices, for a server or a renderer of your own. Links only
// bakestone::core.
#include "common/check.hpp"

#include <bakestone/block/assets.hpp>
#include <bakestone/entity/mobs.hpp>
#include <bakestone/terrain/memory_world.hpp>
#include <bakestone/terrain/section_mesher.hpp>

#include <cstdio>

using namespace bakestone;

namespace {

// A block state is a few quads of 32 ints, whose UVs point into one atlas.
void bakeBlock(const Assets& assets) {
    const BakedModel& slab =
        assets.block(assets.state("oak_slab[type=bottom]").value()).modelAt(0, {0, 0, 0});
    Box bounds;
    for (const BakedQuad& quad : slab.allQuads()) {
        for (const Vertex& corner : quad.corners()) {
            bounds.include(corner.position);
        }
    }
    const glm::ivec2 atlas = assets.atlas().texture().image().size();
    std::printf("a slab has %zu quads, on an atlas of %d x %d\n", slab.allQuads().size(), atlas.x, atlas.y);
    check(bounds.size() == glm::vec3(1.0F, 0.5F, 1.0F), "it is half a block high");
}

// A section is meshed with its hidden faces left out, and with light and shade in its vertices.
void meshTerrain(const Assets& assets) {
    MemoryWorld world;
    world.fill({{0, 0, 0}, {3, 3, 3}}, assets.state("stone").value());
    const WorldSnapshot snapshot(assets, world, world.bounds());
    SectionMesh mesh;
    SectionMesher(assets).mesh(snapshot, {0, 0, 0}, mesh);
    check(mesh.quadsOf(RenderLayer::Solid).size() == 96, "a cube of 64 blocks shows 6 x 16 faces");
}

// A mob goes into a draw list as a shared mesh and a matrix for each part, which `flatten` multiplies out.
void poseMob(const Assets& assets) {
    PoseStack poses;
    DrawList list;
    CreeperRenderer(assets).render({.walk = {.speed = 1}}, {poses, list});
    check(DrawList::flatten(list.batches().front()).size() == 36, "a creeper is six cubes of six quads");
}

} // namespace

int main() {
    return run([] {
        const Assets assets = Assets::load().value();
        bakeBlock(assets);
        meshTerrain(assets);
        poseMob(assets);
    });
}
