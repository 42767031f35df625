#include "support/files.hpp"
#include "terrain/grid_maths.hpp"
#include "terrain/yard.hpp"

#include <bakestone/io/build_reader.hpp>

namespace bakestone::test {
namespace {

TEST_CASE("Block light loses one a step, around corners and across columns, and goes with its source") {
    Yard yard;
    yard.set({15, 0, 15}, "glowstone");
    yard.set({16, 0, 15}, "stone");
    CHECK(yard.light({14, 0, 15}).block == 14);
    CHECK(yard.light({17, 0, 15}).block == 11);
    CHECK(yard.light({18, -4, 20}).block == 3);
    yard.set({16, 0, 15}, "air");
    CHECK(yard.light({17, 0, 15}).block == 13);
    yard.set({15, 0, 15}, "stone");
    CHECK(yard.light({17, 0, 15}).block == 0);
}

TEST_CASE("Sky light falls freely and fades under a roof") {
    Yard yard;
    yard.fill({{0, 40, 0}, {40, 40, 40}}, "stone");
    yard.set({0, -100, 0}, "stone");
    CHECK(yard.light({-1, -90, 20}).sky == 15);
    CHECK(yard.light({3, -90, 20}).sky == 11);
    CHECK(yard.light({20, 0, 20}).sky == 0);
    yard.set({20, 40, 20}, "glass");
    CHECK(yard.light({20, -90, 20}).sky == 15);
    CHECK(yard.light({22, -90, 21}).sky == 12);
    yard.set({20, 40, 20}, "oak_leaves");
    CHECK(yard.light({20, 37, 20}).sky == 11);
    CHECK(yard.light({20, -90, 20}).sky == 0);
}

TEST_CASE("Water dims the sky, and slabs stop light only where they close a wall") {
    Yard yard;
    yard.fill({{0, 0, 0}, {8, 6, 2}}, "stone");
    yard.fill({{1, 1, 1}, {1, 6, 1}}, "water");
    CHECK(yard.light({1, 6, 1}).sky == 14);
    CHECK(yard.light({1, 1, 1}).sky == 9);

    yard.fill({{3, 1, 1}, {3, 5, 1}}, "air");
    yard.set({3, 6, 1}, "oak_slab[type=bottom]");
    CHECK(yard.light({3, 6, 1}).sky == 15);
    CHECK(yard.light({3, 5, 1}).sky == 0);

    yard.set({5, 1, 1}, "torch");
    yard.fill({{6, 1, 1}, {7, 1, 1}}, "oak_slab[type=bottom]");
    CHECK(yard.light({7, 1, 1}).block == 12);
    yard.set({7, 1, 1}, "oak_slab[type=top]");
    CHECK(yard.light({7, 1, 1}).block == 0);
}

TEST_CASE("A world's own light is used until an edit makes it stale") {
    Yard yard;
    SectionData section;
    section.states[0] = stateOf("stone");
    section.light.assign(kSectionCells, {7, 3});
    section.light[cellOf({5, 5, 5})] = {1, 2};
    yard.world.setSection({0, 0, 0}, section);
    CHECK(yard.light({5, 5, 5}) == Light{1, 2});
    CHECK(yard.face({0, 0, 0}, Up).vertexAt({1, 1, 1}).blockLight == 7 * 16);

    section.light = {{9, 9}};
    yard.world.setSection({0, 0, 0}, section);
    yard.terrain().blocksChanged({{0, 0, 0}, {15, 15, 15}});
    CHECK(yard.face({0, 0, 0}, Up).vertexAt({1, 1, 1}).blockLight == 9 * 16);

    yard.set({5, 5, 6}, "torch");
    CHECK(yard.light({5, 5, 5}) == Light{13, 15});
}

TEST_CASE("Computed light equals what the game stored", "[corpus]") {
    const Assets assets = Assets::load({corpus("packs/vanilla-1.20.1.zip")}).value();
    const Build build =
        loadBuild(corpus("scenes/terrain-1.19.4.mca"), *assets.registry(), assets.diagnostics()).value();
    REQUIRE(build.world.hasLight());
    Terrain terrain(assets, build.world, {.viewDistance = 0, .computeLight = true});
    terrain.load(build.world.bounds());

    const glm::ivec3 border(15, 0, 15);
    const BlockBox inner{build.origin + border, build.origin + build.size - 1 - border};
    std::size_t cells = 0;
    std::size_t equal = 0;
    BlockBox columns = sectionsOf(inner);
    columns.max.y = columns.min.y;
    forEachIn(columns, [&](SectionPos position) {
        std::array<bool, 256> covered{};
        for (position.y = sectionOf(inner.max).y; position.y >= columns.min.y; --position.y) {
            SectionData stored;
            build.world.readSection(position, stored);
            stored.light.resize(kSectionCells, stored.light.empty() ? Light{} : Light(stored.light.front()));
            for (std::size_t cell = kSectionCells; cell-- > 0;) {
                if (stored.states[cell] != StateId::Air) {
                    covered[cell % 256] = true;
                } else if (covered[cell % 256] && inner.contains(originOf(position) + cellOffset(cell))) {
                    ++cells;
                    equal +=
                        terrain.lightAt(originOf(position) + cellOffset(cell)) == stored.light[cell] ? 1 : 0;
                }
            }
        }
    });
    REQUIRE(cells > 100'000);
    CHECK(static_cast<double>(equal) / static_cast<double>(cells) >= 0.995);
}

} // namespace
} // namespace bakestone::test
