#include "support/files.hpp"
#include "terrain/column_grid.hpp"
#include "terrain/mesher.hpp"
#include "terrain/yard.hpp"

#include <bakestone/io/build_reader.hpp>

namespace bakestone::test {
namespace {

constexpr std::uint64_t kMegabyte = 1 << 20;

/// A block of that many quads, none of which a neighbour can hide.
StateId blockOfQuads(const Assets& assets, std::size_t quads) {
    const BakedQuad quad = assets.block(assets.state("poppy").value()).modelAt(0, {0, 0, 0}).allQuads()[0];
    auto model = std::make_shared<BakedModel>();
    for (std::size_t i = 0; i < quads; ++i) {
        model->add(quad);
    }
    return assets.registerBlock("test:dense", model).value();
}

void checkRefused(const Terrain& terrain) {
    REQUIRE(terrain.refusal());
    CHECK(contains(terrain.refusal()->message, "Limits::totalBytes"));
    CHECK(contains(report(terrain.assets().diagnostics()), terrain.refusal()->message));
}

TEST_CASE("A box whose meshes would not fit is refused before any is made") {
    const Assets assets = Assets::load({}, {.limits = {.totalBytes = 640 * kMegabyte}}).value();
    MemoryWorld world;
    // 37 million quads in one section, or 42 million in 1728: over 700 MB, at 10 bytes in each of two copies.
    const bool oneSection = GENERATE(true, false);
    world.fill({BlockPos(0), BlockPos(oneSection ? 15 : 191)}, blockOfQuads(assets, oneSection ? 9000 : 6));
    world.setBlock({1000, 0, 0}, assets.state("stone").value());
    Terrain terrain(assets, world, {.viewDistance = 0});
    terrain.load(world.bounds());
    checkRefused(terrain);
    CHECK(terrain.stats().sectionsMeshed == 0);
    CHECK(terrain.stats().columns == 0);

    terrain.load({{1000, 0, 0}, {1000, 0, 0}});
    CHECK_FALSE(terrain.refusal());
    CHECK(terrain.stats().quads == 6);
}

TEST_CASE("Hidden faces do not count against the limit, and unloading gives memory back") {
    const Assets assets = Assets::load({}, {.limits = {.totalBytes = 48 * kMegabyte}}).value();
    MemoryWorld world;
    world.fill({BlockPos(0), BlockPos(95)}, assets.state(GENERATE("stone", "glass", "water")).value());
    Terrain terrain(assets, world, {.viewDistance = 0});
    // With every face it would be 425 MB, and twelve loads that were never given back would be 53 MB.
    for (int round = 0; round < 12; ++round) {
        terrain.load(world.bounds());
        REQUIRE_FALSE(terrain.refusal());
        CHECK(terrain.stats().quads >= 6 * 96 * 96);
        terrain.unload(world.bounds());
    }
}

TEST_CASE("While streaming, a section that does not fit costs only itself") {
    const Assets assets = Assets::load().value();
    MemoryWorld world;
    world.fill({BlockPos(0), BlockPos(15)}, blockOfQuads(assets, 9000));
    world.setBlock({20, 0, 0}, assets.state("stone").value());
    Terrain terrain(assets, world, {.viewDistance = 2});
    do {
        terrain.update(glm::dvec3(0.0));
    } while (terrain.stats().pending > 0);
    checkRefused(terrain);
    CHECK(terrain.stats().quads == 6);
}

TEST_CASE("A few blocks that span very many tall columns are refused before they are read") {
    const Assets assets = Assets::load().value();
    MemoryWorld world;
    for (int i = 0; i < 10'000; ++i) {
        world.setBlock({48 * i, i % 2 * 16'000, 0}, assets.state("stone").value());
    }
    Terrain terrain(assets, world, {.viewDistance = 0});
    terrain.load({{0, 0, 0}, {480'000, 16'000, 0}});
    checkRefused(terrain);
}

TEST_CASE("The count of a real world's quads is that of its meshes", "[corpus]") {
    const Assets assets = Assets::load({corpus("packs/vanilla-1.20.1.zip")}).value();
    const Build build =
        loadBuild(corpus("scenes/terrain-1.19.4.mca"), *assets.registry(), assets.diagnostics()).value();
    ColumnGrid grid(assets, build.world, false, nullptr);
    for (const ColumnPos& column : build.world.columnsWithin(build.world.bounds())) {
        grid.load(build.world, column);
    }
    const auto mesher = std::make_unique<Mesher>(assets);
    SectionMesh mesh;
    std::uint64_t made = 0;
    for (const SectionPos& section : build.world.sections()) {
        const Neighbourhood around = grid.neighbourhood(grid.find(section));
        const std::uint64_t ceiling = mesher->read(around);
        const std::uint64_t count = mesher->countQuads(around);
        mesher->write(around, mesh);
        REQUIRE(mesh.quads.size() == count);
        REQUIRE(count <= ceiling);
        made += mesh.quads.size();
    }
    CHECK(made > 0);
}

} // namespace
} // namespace bakestone::test
