#include "support/simd.hpp"
#include "terrain/column_grid.hpp"
#include "terrain/mesher.hpp"
#include "terrain/yard.hpp"

#include <bakestone/io/build_reader.hpp>
#include <bakestone/terrain/section_mesher.hpp>

#include <random>

namespace bakestone::test {
namespace {

/// The first section and a rim of its neighbours, with blocks of every kind at random.
class Jumble {
public:
    explicit Jumble(std::size_t kinds) {
        constexpr std::array kBlocks = {"stone",          "water",       "oak_stairs",  "torch",
                                        "glass",          "short_grass", "oak_leaves",  "oak_slab",
                                        "water[level=3]", "lava",        "grass_block", "oak_fence"};
        std::minstd_rand random(7); // NOLINT(cert-msc32-c, cert-msc51-cpp): the same blocks in every run
        forEachIn({{-1, -1, -1}, {16, 16, 16}}, [&](const BlockPos& position) {
            if (random() % 8 == 0) {
                world_.setBlock(position, stateOf(kBlocks.at(random() % kinds)));
            }
        });
        grid_.emplace(builtinAssets(), world_, false, nullptr);
        for (const ColumnPos& column : world_.columnsWithin(world_.bounds())) {
            grid_->load(world_, column);
        }
    }

    [[nodiscard]] Neighbourhood around() const { return grid_->neighbourhood(grid_->find(SectionPos(0))); }

private:
    MemoryWorld world_;
    std::optional<ColumnGrid> grid_;
};

SectionMesh meshOf(const Neighbourhood& around, std::uint32_t mostShapes = kOwnShape) {
    const auto mesher = std::make_unique<Mesher>(builtinAssets(), std::make_shared<ModelLibrary>(mostShapes));
    SectionMesh mesh;
    mesher->read(around);
    const std::uint64_t count = mesher->countQuads(around);
    mesher->write(around, mesh);
    REQUIRE(mesh.quads.size() == count);
    return mesh;
}

/// The same blocks, behind `unused` more entries in each palette.
Neighbourhood withLongerPalettes(Neighbourhood around, std::size_t unused,
                                 std::array<SectionContents, kNeighbourhoodSize>& kept) {
    for (std::size_t i = 0; i < kNeighbourhoodSize; ++i) {
        const SectionBlocks& own = *around.sections[i]->blocks;
        const auto blocks = std::make_shared<SectionBlocks>(own);
        blocks->palette.insert(blocks->palette.begin(), unused, around.center().palette.back());
        for (std::size_t cell = 0; cell < kSectionCells; ++cell) {
            blocks->indices.set(cell, own.indices[cell] + unused);
        }
        kept[i] = {blocks, around.sections[i]->light};
        around.sections[i] = &kept[i];
    }
    return around;
}

TEST_CASE("A mesh is the same on every vector unit, however many bits its blocks are packed in") {
    for (const auto& [kinds, bits] : {std::pair(1U, 1U), {3, 2}, {12, 4}}) {
        const Jumble jumble(kinds);
        REQUIRE(jumble.around().center().indices.bits() == bits);
        std::array<SectionContents, kNeighbourhoodSize> bytes;
        std::array<SectionContents, kNeighbourhoodSize> shorts;
        const Neighbourhood inBytes = withLongerPalettes(jumble.around(), 200, bytes);
        // These are copied cell by cell, with no vectors.
        const SectionMesh expected = meshOf(withLongerPalettes(jumble.around(), 300, shorts));
        CHECK(expected.quads.size() > 1000);
        forEachVectorUnit([&] {
            CHECK((meshOf(jumble.around()) == expected));
            CHECK((kinds < 12 || meshOf(inBytes) == expected));
        });
    }
}

TEST_CASE("A section keeps the shapes that the shared table has no room for") {
    const Jumble jumble(12);
    const SectionMesh shared = meshOf(jumble.around());
    CHECK(PackedQuads::of(shared.quads)->ownShapes.empty());
    for (const std::uint32_t room : {0U, 40U}) {
        const SectionMesh crowded = meshOf(jumble.around(), room);
        CHECK(PackedQuads::of(crowded.quads)->shapes->size() <= room);
        CHECK((crowded == shared));
    }
}

TEST_CASE("A section's own shapes and its palette say when they run out of numbers") {
    BlockTable table(std::make_shared<ModelLibrary>());
    const std::vector<QuadShape> eighth(kOwnShape / 8);
    for (ShapeId i = 0; i < 8; ++i) {
        CHECK(table.addOwnShapes(eighth) == kOwnShape + i * (kOwnShape / 8));
    }
    CHECK_FALSE(table.overflowed());
    CHECK_FALSE(table.addOwnShapes(std::span(eighth).first(1)));
    CHECK(table.overflowed());

    LightPalette palette;
    std::uint64_t light = 0;
    bool intact = true;
    for (palette.reserve(1); !palette.overflowed(); palette.reserve(1)) {
        const std::uint32_t entry = palette.entryOf(++light, kWhite) >> QuadRecord::kEntryShift;
        intact = intact && palette.words()[entry] == light && palette.words()[entry + 1] == 0xFFFFFFFF;
    }
    CHECK(intact);
    CHECK(light == QuadRecord::kMostEntries / 2 - 1); // Darkness has the first word.
}

TEST_CASE("A record expands by its shape, its cell and the corners of its face") {
    QuadShape shape{.flags = vertexFlags(5, Up, false) | QuadShape::kTinted};
    for (QuadShape::Vertex& vertex : shape.vertices) {
        vertex = {packPosition({0.25F, 0.5F, 0.0F}), {200, 100, 255, 255}, 0x00020001};
    }
    // On corner 0; half way to corner 1; in the middle; and on corner 3, with a block light of 9 at least.
    shape.lighting = {0, 128, 128 | 128 << 9, 256 << 9 | 9 << 18};
    const PackedQuads packed{.palette = {0, 0xF010'F080'F040'2000, 0xFF80FFFF}, .ownShapes = {shape}};
    constexpr std::uint32_t kShadows = 2 << 3; // Two cells darken corner 1.
    const QuadRecord record{kOwnShape << 12 | 0x321, 1 << 13 | kShadows};

    const SectionQuad quad = packed.expand(record);
    CHECK(quad[0].position() == glm::vec3(1.25F, 3.5F, 2.0F));
    CHECK(quad[0].packedUv == std::array<std::uint16_t, 2>{1, 2});
    CHECK(quad[0].surfaceTag() == 5);
    CHECK(quad[0].color == Color{200, 100, 128, 255});
    CHECK(quad[1].color == Color{160, 80, 102, 255}); // Half of two fifths.
    const auto lightOf = [&](std::size_t i) { return glm::ivec2(quad[i].blockLight, quad[i].skyLight); };
    CHECK(lightOf(0) == glm::ivec2(0, 32));
    CHECK(lightOf(1) == glm::ivec2(32, 136));
    CHECK(lightOf(2) == glm::ivec2(52, 188));
    CHECK(lightOf(3) == glm::ivec2(144, 240));
    CHECK((packed.expand({record.place, record.light | 1 << 12}) ==
           SectionQuad{quad[1], quad[2], quad[3], quad[0]}));
}

TEST_CASE("A section's quads outlive what made them, and can be read in ranges") {
    SectionQuads quads;
    {
        const Assets assets = Assets::load().value();
        MemoryWorld world;
        world.setBlock({1, 2, 3}, assets.state("stone").value());
        SectionMesh mesh;
        SectionMesher(assets).mesh(WorldSnapshot(assets, world, world.bounds()), {0, 0, 0}, mesh);
        quads = mesh.quads;
    }
    const std::vector<SectionQuad> upright = quads.slice({2, 4}).expand();
    REQUIRE(upright.size() == 4);
    CHECK(upright[0][0].direction() == North);
    CHECK(upright[0][0].position().z == 3.0F);
    CHECK(quads.slice({2, 4}).slice({3, 1}).front()[0].direction() == East);
    CHECK_THROWS(quads[6]);
    CHECK_THROWS(quads.slice({3, 4}));
    CHECK(SectionQuads().expand().empty());
}

TEST_CASE("Real terrain and builds take at most 13 bytes a quad", "[corpus]") {
    const Assets assets = Assets::load({corpus("packs/vanilla-1.21.11.zip")}).value();
    // The counts are those of 0.1.0.
    for (const auto& [name, count] :
         {std::pair("scenes/terrain-1.19.4.mca", 814'887U), {"scenes/cathedral.litematic", 487'131U}}) {
        const Build build = loadBuild(corpus(name), assets).value();
        const WorldSnapshot snapshot(assets, build.world, build.world.bounds());
        SectionMesher mesher(assets);
        SectionMesh mesh;
        std::size_t quads = 0;
        std::size_t bytes = 0;
        for (const SectionPos& section : snapshot.sections()) {
            mesher.mesh(snapshot, section, mesh);
            quads += mesh.quads.size();
            bytes += mesh.quads.bytes();
        }
        CHECK(quads == count);
        CHECK(bytes <= 13 * quads);
    }
}

} // namespace
} // namespace bakestone::test
