#include "support/files.hpp"
#include "support/held_jobs.hpp"
#include "terrain/yard.hpp"

#include <bakestone/terrain/visible_sections.hpp>

#include <thread>

namespace bakestone::test {
namespace {

/// Too high for any section to be near.
constexpr glm::dvec3 kOverHills{8.0, 200.0, 8.0};

std::uint32_t slotAt(const Terrain& terrain, const SectionPos& position) {
    for (std::uint32_t index = 0; index < terrain.slotCount(); ++index) {
        if (terrain.slot(index).used && terrain.slot(index).position == position) {
            return index;
        }
    }
    FAIL("the section has no slot");
    return 0;
}

void settle(Terrain& terrain, const glm::dvec3& eye) {
    do {
        terrain.update(eye);
    } while (terrain.stats().pending > 0);
}

/// Nine columns, each with a surface at level 1 and caves at level -1.
struct SealedHills {
    SealedHills() { settle(terrain, kOverHills); }

    /// Of a terrain that has sealed nothing.
    [[nodiscard]] MeshesByPosition whole() {
        Terrain fresh(terrain.assets(), world, {.viewDistance = 0, .executor = &noThreads});
        fresh.load({{-16, 0, -16}, {31, 0, 31}});
        REQUIRE(fresh.stats().sealed == 0);
        return meshesOf(fresh);
    }

    Hills world;
    ThreadPool noThreads{0};
    Terrain terrain{builtinAssets(), world, {.viewDistance = 1, .executor = &noThreads}};
};

TEST_CASE_METHOD(SealedHills, "A sealed cave is not meshed until it is asked for") {
    REQUIRE(terrain.stats().meshes == 18);
    CHECK(terrain.stats().sealed == 9);
    const MeshesByPosition expected = whole();
    const std::size_t lit = terrain.stats().quads;
    const std::uint64_t revision = terrain.revision();

    SECTION("by a camera that is at no viewpoint") {
        VisibleSections visible;
        const VisibleSection nearest =
            visible.find(terrain, Camera::perspective({2, -9, 2}, {2, -9, 8}, 1.0F, 1.0F)).front();
        CHECK(terrain.slot(nearest.slot).sealed);
        CHECK((*terrain.mesh(nearest.slot) == expected.at({0, -1, 0})));
        CHECK(terrain.stats().sealed == 8);
        CHECK(terrain.stats().quads == lit + expected.at({0, -1, 0}).quads.size());
        CHECK(terrain.revision() == revision);
    }
    SECTION("by a host that reads every mesh, and then no more is sealed") {
        CHECK((meshesOf(terrain) == expected));
        settle(terrain, kOverHills + glm::dvec3(500.0, 0.0, 0.0));
        CHECK(terrain.stats().sealed == 0);
    }
    SECTION("by a viewpoint that comes near") {
        settle(terrain, {8.0, 25.0, 8.0});
        CHECK(terrain.stats().sealed == 0);
    }
    SECTION("by a box") {
        terrain.load({{0, 0, 0}, {0, 0, 0}});
        CHECK(terrain.stats().sealed == 8);
        CHECK(terrain.slot(slotAt(terrain, {0, -1, 0})).urgent);
    }
    SECTION("by a viewpoint that sees into it") {
        // A lid of leaves and a long way down leave the cave in the dark.
        for (int y = -8; y < 31; ++y) {
            world.edits[{2, y, 2}] = y == 30 ? stateOf("oak_leaves") : StateId::Air;
            world.edits[{2, y + 1, 2}] = y > 10 ? stateOf("oak_leaves") : StateId::Air;
        }
        terrain.blocksChanged({{2, -8, 2}, {2, 31, 2}});
        settle(terrain, kOverHills);
        REQUIRE(terrain.lightAt({2.5, 0.5, 2.5}).sky == 0);
        CHECK_FALSE(terrain.slot(slotAt(terrain, {0, -1, 0})).sealed);
    }
}

TEST_CASE_METHOD(SealedHills, "A released mesh is freed, and comes back the same") {
    const std::uint32_t slot = slotAt(terrain, {0, 1, 0});
    const std::weak_ptr<const SectionMesh> first = terrain.mesh(slot);
    const TerrainStats before = terrain.stats();
    CHECK_FALSE(first.expired());
    terrain.release(slot);
    CHECK(first.expired());
    CHECK(terrain.stats().quads == before.quads);
    CHECK((*terrain.mesh(slot) == whole().at({0, 1, 0})));
    CHECK(terrain.stats().quads == before.quads);

    const std::span<const MeshSlot> all = terrain.meshes();
    terrain.release(slot);
    CHECK(all[slot].mesh);
    CHECK_THROWS_AS(terrain.mesh(18), std::logic_error);
}

TEST_CASE("A mesh that is made on demand does not hide an edit from other renderers") {
    Hills world;
    HeldJobs jobs;
    Terrain terrain(builtinAssets(), world, {.viewDistance = 1, .executor = &jobs});
    terrain.update(kOverHills);
    terrain.finish();
    const std::uint32_t slot = slotAt(terrain, {0, 1, 0});
    const std::uint64_t before = terrain.slot(slot).revision;
    terrain.release(slot);
    world.edits[{8, 30, 8}] = stateOf("glass");
    terrain.blockChanged({8, 30, 8});
    terrain.update(kOverHills);
    REQUIRE(terrain.mesh(slot));
    terrain.finish();
    CHECK(terrain.slot(slot).revision > before);
}

TEST_CASE_METHOD(SealedHills, "Several threads may ask for meshes and release them at once", "[threads]") {
    const MeshesByPosition expected = whole();
    std::atomic<int> wrong = 0;
    const auto read = [&](bool all) {
        for (std::uint32_t index = 0; index < terrain.slotCount(); ++index) {
            const SectionPos at = terrain.slot(index).position;
            const auto mesh = all && index > 8 ? terrain.meshes()[index].mesh : terrain.mesh(index);
            wrong += *mesh == expected.at({at.x, at.y, at.z}) && terrain.stats().meshes == 18 ? 0 : 1;
            terrain.release(index);
        }
    };
    std::thread second(read, false);
    std::thread third(read, true);
    read(false);
    second.join();
    third.join();
    CHECK(wrong == 0);
}

TEST_CASE_METHOD(SealedHills, "New assets leave sealed caves alone") {
    const std::uint64_t before = terrain.stats().sectionsMeshed;
    REQUIRE(terrain.setAssets(builtinAssets().reload().value()));
    settle(terrain, kOverHills);
    CHECK(terrain.stats().sealed == 9);
    CHECK(terrain.stats().sectionsMeshed == before + 9);
}

/// A board of 12 by 12 sections, which is more than `setAssets` meshes before it returns.
struct WideBoard {
    WideBoard() {
        for (int i = 0; i < 144; ++i) {
            const BlockPos corner(i % 12 * 16 - 96, 0, i / 12 * 16 - 96);
            world.fill({corner + 1, corner + 3}, assets.state("sand").value());
            world.setBlock(corner + 2, StateId::Air);
        }
        world.fillBiome(world.bounds(), {.temperature = 0.3F});
        world.setBlock(kFarCorner + BlockPos(4, 1, 1), assets.state("oak_leaves").value());
        terrain.update(glm::dvec3(0.0));
        terrain.finish();
    }

    [[nodiscard]] MeshesByPosition afresh() {
        Terrain fresh(terrain.assets(), world, {.viewDistance = 0, .executor = &jobs});
        fresh.load(world.bounds());
        return meshesOf(fresh);
    }

    static constexpr BlockPos kFarCorner{-96, 0, -96};
    Assets assets = Assets::load().value();
    MemoryWorld world;
    HeldJobs jobs;
    Terrain terrain{assets, world, {.viewDistance = 9, .executor = &jobs}};
};

TEST_CASE_METHOD(WideBoard, "setAssets leaves the far meshes for later, yet gives none with the old atlas") {
    const PackSource pack = PackSource::fromMemory(
        "slabs",
        {{"assets/minecraft/textures/block/aaa.png", pictureFile(Image(256, 256, kWhite))},
         {"assets/minecraft/textures/colormap/foliage.png", pictureFile(Image(256, 256, Color{200, 0, 0}))}});
    const std::uint64_t before = terrain.stats().sectionsMeshed;
    REQUIRE(terrain.setAssets(assets.reload({pack}).value()));
    assets = Assets::load().value(); // Nothing may point into the old ones.
    CHECK(terrain.stats().sectionsMeshed == before + 64);
    CHECK(terrain.stats().pending > 0);
    CHECK((meshesOf(terrain) == afresh()));

    // What has been made on demand is not made again.
    const std::uint64_t revision = terrain.revision();
    terrain.finish();
    CHECK(terrain.revision() == revision);
    CHECK(terrain.stats().sectionsMeshed == before + 144);
}

TEST_CASE_METHOD(WideBoard, "Assets that change shapes answer queries at once, and light follows") {
    const PackSource pack = PackSource::fromMemory(
        "flowers",
        {{"assets/minecraft/blockstates/sand.json", R"({"variants": {"": {"model": "block/poppy"}}})"}});
    const glm::dvec3 hollow = glm::dvec3(kFarCorner) + 2.5;
    REQUIRE(terrain.lightAt(hollow).sky == 0);
    REQUIRE(terrain.setAssets(assets.reload({pack}).value()));
    CHECK(terrain.boxesAt(kFarCorner + 1).empty());

    SECTION("in updates") {}
    SECTION("even where an edit takes the block away first") {
        world.fill({kFarCorner + 1, kFarCorner + 3}, StateId::Air);
        terrain.blockChanged(kFarCorner + 1);
    }
    do {
        terrain.update(glm::dvec3(0.0));
        jobs.run();
    } while (terrain.stats().pending > 0);
    CHECK(terrain.lightAt(hollow).sky == 15);
    CHECK((meshesOf(terrain) == afresh()));
}

TEST_CASE("Assets that bare buried sections give them meshes at once") {
    MemoryWorld world;
    world.fill({BlockPos(-16), BlockPos(31)}, stateOf("sand"));
    world.fill({BlockPos(0), BlockPos(15)}, stateOf("stone"));
    // Far from any viewpoint, and behind more sections than `setAssets` meshes itself.
    for (int i = 0; i < 80; ++i) {
        world.setBlock({0, 64 + 16 * i, 0}, stateOf("sand"));
    }
    Terrain terrain(builtinAssets(), world, {.viewDistance = 1});
    terrain.update({8.0, 1400.0, 8.0});
    terrain.finish();
    const PackSource pack = PackSource::fromMemory(
        "glassy",
        {{"assets/minecraft/blockstates/sand.json", R"({"variants": {"": {"model": "block/glass"}}})"}});
    REQUIRE(terrain.setAssets(builtinAssets().reload({pack}).value()));

    VisibleSections visible;
    const auto seen = visible.find(terrain, Camera::perspective({8, 60, 8}, {8, 8, 9}, 0.1F, 1.0F));
    const std::uint32_t core = slotAt(terrain, {0, 0, 0});
    CHECK(std::ranges::find(seen, core, &VisibleSection::slot) != seen.end());
    CHECK(terrain.mesh(core)->quads.size() == 6 * 256);
}

TEST_CASE("A view that shrinks is pending until its columns have gone") {
    const MemoryWorld world;
    Terrain terrain(builtinAssets(), world, {.viewDistance = 8});
    settle(terrain, kOverHills);
    terrain.setViewDistance(1);
    settle(terrain, kOverHills);
    CHECK(terrain.stats().columns == 45); // It keeps a ring more than it loads.
}

} // namespace
} // namespace bakestone::test
