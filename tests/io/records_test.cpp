// Where each format keeps block entities and entities, and what a bad one costs.

#include "core/text.hpp"
#include "io/build_files.hpp"
#include "support/files.hpp"
#include "support/test.hpp"

#include <fmt/format.h>

namespace bakestone::test {
namespace {

/// Where its records lie, as "sign 1, pig 1.5", with the x of each.
std::string recordsAlongX(const Build& build) {
    std::string list;
    for (const BlockRecord& record : build.world.records()) {
        list += fmt::format("{} {}, ", record.id.path(), record.position.x);
    }
    for (const EntityRecord& record : build.entities) {
        list += fmt::format("{} {}, ", record.id.path(), record.position.x);
    }
    return list.substr(0, list.size() - 2);
}

nbt::Entries twoStonesInSponge() {
    return spongeV2({2, 1, 1}, {"stone"}, std::string(2, '\0'));
}

std::string regionWithStone(std::string_view more = "{}") {
    return regionOf({{0, 3, nbt::file(nbt::with(chunkOf(0, 0, {chunkSection(0, "stone")}), more))}});
}

/// Each has two cells with a sign and a pig in both, and lists the eastern ones first.
std::vector<std::string> furnishedBuilds() {
    const nbt::Entries structure = nbt::with(structureOf({2, 1, 1}, {"stone"}, {}), R"({
        blocks: [{pos:[1,0,0], state:0, nbt:{id:sign, x:70, y:0, z:0, A:1}},
                 {pos:[0,0,0], state:0, nbt:{id:sign, A:1}}],
        entities: [{pos:[1.5,.25,.75], nbt:{id:pig, Pos:[99.,9.,9.], block_pos:[I;99,9,9], A:1}},
                   {pos:[.5,.25,.75], nbt:{id:pig, A:1}}]})");
    const nbt::Entries v1 = nbt::with(twoStonesInSponge(), R"({Version: 1,
        TileEntities: [{Id:sign, Pos:[I;1,0,0], A:1}, {Id:sign, Pos:[I;0,0,0], A:1}],
        Entities: [{Id:pig, Pos:[1.5,.25,.75], A:1}, {Id:pig, Pos:[.5,.25,.75], A:1}]})");
    const nbt::Entries v2 = nbt::with(twoStonesInSponge(), R"({Offset: [I;-50,10,0],
        BlockEntities: [{Id:sign, Pos:[I;1,0,0], A:1}, {Id:sign, Pos:[I;0,0,0], A:1}],
        Entities: [{Id:pig, Pos:[-48.5,10.25,.75], TileX:-49, A:1}, {Id:pig, Pos:[-49.5,10.25,.75], A:1}]})");
    const nbt::Entries v3 = nbt::with({}, R"({Schematic: {Version:3, Width:2s, Height:1s, Length:1s,
        Offset: [I;-1,0,0],
        Blocks: {Palette:{stone:0}, Data:[B;0,0],
                 BlockEntities: [{Id:sign, Pos:[I;1,0,0], Data:{x:70, A:1}}, {Id:sign, Pos:[I;0,0,0], A:1}]},
        Entities: [{Id:pig, Pos:[1.5,.25,.75], Data:{Pos:[99.,9.,9.], A:1}},
                   {Id:pig, Pos:[.5,.25,.75], Data:{A:1}}]}})");
    // Its position is its high corner.
    const nbt::Entries litematic = nbt::with({}, R"({Version:6, Regions: {a: {
        Position:{x:8,y:0,z:0}, Size:{x:-2,y:1,z:1}, BlockStatePalette:[{Name:stone}], BlockStates:[L;0],
        TileEntities: [{id:sign, x:1, y:0, z:0, A:1}, {id:sign, x:0, y:0, z:0, A:1}],
        Entities: [{id:pig, Pos:[.5,.25,.75], A:1}, {id:pig, Pos:[-.5,.25,.75], A:1}]}}})");
    const std::string region = regionWithStone(R"({
        block_entities: [{id:sign, x:1, y:0, z:0, A:1}, {id:sign, x:0, y:0, z:0, A:1}],
        entities: [{id:pig, Pos:[1.5,.25,.75], A:1}, {id:pig, Pos:[.5,.25,.75], A:1}]})");
    return {nbt::file(structure), nbt::file(v1), nbt::file(v2), nbt::file(v3), nbt::file(litematic), region};
}

} // namespace

TEST_CASE("Every format places its records in the order of its file, inside the crop") {
    for (const std::string& file : furnishedBuilds()) {
        BuildProbe probe;
        const Build whole = probe.read(file);
        CAPTURE(whole.format);
        REQUIRE(recordsAlongX(whole) == "sign 1, sign 0, pig 1.5, pig 0.5");
        CHECK(whole.entities[0].position == glm::dvec3(1.5, 0.25, 0.75));
        for (const Nbt& data : {whole.entities[0].data, whole.entities[1].data, whole.world.records()[0].data,
                                whole.world.records()[1].data}) {
            CHECK(data.toSnbt() == "{A:1}");
        }
        CHECK_FALSE(whole.maps);
        probe.options.crop = BlockBox{{1, 0, 0}, {1, 0, 0}};
        CHECK(recordsAlongX(probe.read(file)) == "sign 1, pig 1.5");
        CHECK(report(probe.diagnostics).empty());
    }
}

TEST_CASE("A Sponge entity that fits both ways, or neither, counts as the others do") {
    const auto placed = [](double first) {
        return recordsAlongX(BuildProbe().read(nbt::with(
            twoStonesInSponge(),
            fmt::format("{{Offset:[I;1,0,0], Entities:[{{Id:a, Pos:[{},0.,0.]}}, {{Id:b, Pos:[1.5,0.,0.]}}, "
                        "{{Id:c, Pos:[9.5,0.,0.]}}]}}",
                        first))));
    };
    CHECK(placed(2.5) == "a 1.5, b 0.5, c 8.5");
    CHECK(placed(0.5) == "a 0.5, b 1.5, c 9.5");
}

TEST_CASE("A litematic's later region takes the record from a block that it replaces") {
    const Build build = BuildProbe().read(nbt::with({}, R"({Regions: {
        a: {Position:[0,0,0], Size:[2,1,1], BlockStatePalette:[{Name:chest}], BlockStates:[L;0],
            TileEntities: [{x:0, y:0, z:0}, {x:1, y:0, z:0}]},
        b: {Position:[0,0,0], Size:[1,1,1], BlockStatePalette:[{Name:stone}], BlockStates:[L;0]}}})"));
    REQUIRE(build.world.records().size() == 1);
    CHECK(build.world.records()[0].position == BlockPos(1, 0, 0));
    CHECK(build.world.records()[0].id.empty());
}

TEST_CASE("A malformed record costs only itself, and is named by position") {
    BuildProbe probe;
    const Build build = probe.read(regionWithStone(R"({
        block_entities: [{id:a, x:1, y:0}, {id:b, x:16, y:0, z:0}, {id:c, x:2, y:40, z:3}, 7,
                         {id:sign, x:3, y:0, z:0}],
        entities: [{id:pig, Pos:[1e30,0.,0.]}, {Pos:[4.5,1.,2.]}, {id:cow, Pos:[1.,2.,3.], Passengers:[{}, {id:bat}]}]})"));
    REQUIRE(recordsAlongX(build) == "sign 3, cow 1");
    CHECK(build.entities[0].data.toSnbt() == R"({Passengers:[{id:"minecraft:bat"}]})");
    CHECK(report(probe.diagnostics) ==
          "probe.bin: error: 2 block entities are left out, each because its position is missing or out of "
          "range "
          "(first: chunk 0, 0 of the region)\n"
          "probe.bin: error: 1 block entity is left out because it lies outside its box or chunk (at 16, 0, "
          "0)\n"
          "probe.bin: warning: 1 block entity is left out because its cell is air (at 2, 40, 3)\n"
          "probe.bin: error: 1 entity is left out because its position is missing or out of range "
          "(minecraft:pig in chunk 0, 0 of the region)\n"
          "probe.bin: error: 1 entity is left out because it has no id (at 4.5, 1, 2)\n"
          "probe.bin: error: 1 passenger or spawner's mob is left out because it has no id (at 1, 2, 3)\n");

    CHECK(probe
              .read(nbt::with(structureOf({1, 1, 1}, {"stone"}, {}),
                              "{blocks:[{pos:[0,0,0], state:0, nbt:x}], entities:5}"))
              .blocks == 1);
    CHECK(contains(report(probe.diagnostics), "its data is not a compound (at 0, 0, 0)"));
    CHECK(contains(report(probe.diagnostics), R"("entities" is not a list)"));
}

TEST_CASE("Records count against the memory, unless they are cropped away") {
    nbt::Entries root = twoStonesInSponge();
    root["Entities"] = nbt::list(std::vector(1000, nbt::fromSnbt("{Id:pig, Pos:[0.,0.,0.]}")));
    BuildProbe probe;
    probe.options.limits.totalBytes = 100'000;
    CHECK(contains(probe.refusal(root), "(Limits::totalBytes)"));
    probe.options.crop = BlockBox{{1, 0, 0}, {1, 0, 0}};
    CHECK(probe.refusal(root) == "read");
}

TEST_CASE("A world's entities come from their own regions, and damage there costs no block") {
    TempDir folder;
    // Both files were r.0.0.mca, so their chunks move 512 blocks east.
    folder.write("region/r.1.0.mca", regionWithStone("{block_entities:[{id:sign, x:1, y:0, z:0}]}"));
    const auto entities = [](int version) {
        return nbt::file(
            nbt::with({{"DataVersion", nbt::int32(version)}},
                      R"({Position:[I;0,0], Entities:[{id:pig, Pos:[.5,0.,0.], CustomName:'"a"'}]})"));
    };
    folder.write("entities/r.1.0.mca",
                 regionOf({{0, 3, entities(4325)}, {1, 3, "damaged"}, {2, 3, entities(1)}}));
    folder.write("entities/r.2.0.mca", "");
    for (const char* path : {"", "region", "region/r.1.0.mca"}) {
        BuildProbe probe;
        const Build build = loadBuild(folder.path() / path, probe.registry, probe.diagnostics).value();
        CHECK(build.blocks == 4096);
        REQUIRE(recordsAlongX(build) == "sign 513, pig 512.5");
        CHECK(build.entities[0].data["CustomName"].text() == R"("a")");
        const std::string faults = report(probe.diagnostics);
        CHECK(contains(faults, "error: 1 part of entities/ is left out"));
        CHECK(contains(faults, "its chunk are left out or missing (chunk 2, 0 of entities/r.1.0.mca)"));
        CHECK(probe.diagnostics.size() == 3);
    }
}

TEST_CASE("A world's maps are found in both places, and read when asked for") {
    TempDir folder;
    const auto mapOf = [](std::size_t size, char color) {
        return gzipped(
            nbt::file({{"data", nbt::compound({{"colors", nbt::bytes(std::string(size, color))}})}}));
    };
    for (const std::string dimension : {"w", "w/dimensions/a/b", "w/DIM1", "w_nether/DIM-1"}) {
        folder.write(dimension + "/region/r.0.0.mca", regionWithStone());
    }
    std::vector<MapSource> sources;
    for (const char* path : {"w", "w/dimensions/a/b", "w/DIM1/region/r.0.0.mca", "w_nether"}) {
        BuildProbe probe;
        sources.push_back(loadBuild(folder.path() / path, probe.registry, probe.diagnostics).value().maps);
    }
    folder.write("w/data/map_1.dat", mapOf(16384, 5));
    folder.write("w/data/minecraft/maps/2.dat", mapOf(16384, '\xF0'));
    folder.write("w/data/map_3.dat", mapOf(7, 5));
    for (const MapSource& maps : sources) {
        REQUIRE(maps);
        CHECK((maps(1).value() == MapColors(16384, 5)));
        CHECK((maps(2).value() == MapColors(16384, 0xF0)));
        CHECK(contains(maps(3).error().toString(), "map_3.dat: error: its data.colors has 7 bytes"));
        CHECK(maps(4).value().empty());
    }
}

} // namespace bakestone::test
