#include "terrain/yard.hpp"

namespace bakestone::test {
namespace {

TEST_CASE("A memory world counts and bounds its blocks, wherever they are") {
    MemoryWorld world;
    CHECK(world.bounds().empty());
    const StateId stone = stateOf("stone");
    world.fill({{-1, -1, -1}, {0, 0, 0}}, stone);
    world.setBlock({10'000'000, 5, 3}, stateOf("sand"));
    CHECK(world.blockCount() == 9);
    CHECK(world.sections().size() == 9);
    CHECK(world.bounds() == BlockBox{{-1, -1, -1}, {10'000'000, 5, 3}});
    CHECK(world.columnsWithin(world.bounds()).size() == 5);
    CHECK(world.block({-1, 0, -1}) == stone);
    CHECK(world.block({1, 0, 0}) == StateId::Air);

    world.setBlock({10'000'000, 5, 3}, StateId::Air);
    CHECK(world.bounds() == BlockBox{{-1, -1, -1}, {0, 0, 0}});
    CHECK(world.sections().size() == 8);
    CHECK(world.states() == std::vector{stone});
}

TEST_CASE("A section holds a different state in every cell, however often they change") {
    MemoryWorld world;
    for (std::uint32_t i = 0; i < 3 * kSectionCells; ++i) {
        world.setBlock(cellOffset(i % kSectionCells), StateId{i + 1});
    }
    SectionData section;
    REQUIRE(world.readSection({0, 0, 0}, section));
    world.setSection({1, 0, 0}, section);
    std::size_t right = 0;
    for (std::uint32_t cell = 0; cell < kSectionCells; ++cell) {
        right += world.block(cellOffset(cell) + BlockPos(16, 0, 0)) == StateId{2 * 4096 + cell + 1} ? 1 : 0;
    }
    CHECK(right == kSectionCells);
    CHECK(world.blockCount() == 2 * kSectionCells);
}

TEST_CASE("Setting a block takes its one-off model away") {
    MemoryWorld world;
    const auto model = std::make_shared<const BakedModel>();
    world.setBlock({-1, 2, 3}, stateOf("stone"), model);
    CHECK(world.model({-1, 2, 3}) == model);
    world.setBlock({-1, 2, 3}, stateOf("stone"));
    CHECK(world.model({-1, 2, 3}) == nullptr);
}

TEST_CASE("Builds far apart cost only their own columns, and the same build far away has the same quads") {
    Yard yard;
    for (const int x : {0, 10'000'000}) {
        yard.fill({{x, 0, 0}, {x + 3, 0, 3}}, "cobblestone");
        yard.set({x + 1, 1, 1}, "torch");
    }
    CHECK(yard.terrain().stats().columns == 18);
    const MeshesByPosition meshes = meshesOf(yard.terrain());
    CHECK((meshes.at({0, 0, 0}).quads == meshes.at({625'000, 0, 0}).quads));
}

TEST_CASE("A world too tall to hold is cut, and says so") {
    const Assets assets = Assets::load().value();
    MemoryWorld world;
    world.setBlock({0, 0, 0}, assets.state("stone").value());
    world.setBlock({0, 10'000'000, 0}, assets.state("stone").value());
    Terrain terrain(assets, world);
    terrain.load(world.bounds());
    CHECK(terrain.stats().quads == 6);
    CHECK(contains(report(assets.diagnostics()), "only the lowest"));
}

} // namespace
} // namespace bakestone::test
