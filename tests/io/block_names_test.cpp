#include "core/text.hpp"
#include "io/build/missing_blocks.hpp"
#include "io/build_files.hpp"
#include "support/files.hpp"
#include "support/test.hpp"

#include <bakestone/block/assets.hpp>

namespace bakestone::test {
namespace {

using namespace std::string_view_literals;

nbt::Entries savedBy(int dataVersion, nbt::Entries root, const std::string& key = "DataVersion") {
    root[key] = nbt::int32(dataVersion);
    return root;
}

nbt::Entries structureOfOne(const std::string& state) {
    return structureOf({1, 1, 1}, {state}, {{{0, 0, 0}, 0}});
}

std::string stateReadWith(const Files& pack, const nbt::Entries& root, std::string* faults = nullptr) {
    const Assets assets = Assets::load({PackSource::fromMemory("p", pack)}).value();
    const Build build = readBuild(asBytes(nbt::file(root)), "a", assets).value();
    if (faults != nullptr) {
        *faults = report(assets.diagnostics());
    }
    return assets.registry()->state(build.world.block({0, 0, 0})).toString();
}

} // namespace

TEST_CASE("Before DataVersion 1802 a stone slab is a smooth one, in every format") {
    BuildProbe probe;
    const auto first = [&](const nbt::Entries& root) { return probe.at(probe.read(root), {0, 0, 0}); };
    const std::string slab = "stone_slab[type=top]";
    nbt::Entries sponge = spongeV2({1, 1, 1}, {slab}, "\0"sv);
    const nbt::Entries litematic =
        litematicOf({{"a", litematicBox({0, 0, 0}, {1, 1, 1}, {"air", slab}, {1})}});
    for (const int version : {1631, 1801, 1802}) {
        const std::string expected = version < 1802 ? "smooth_" + slab : slab;
        CHECK(first(savedBy(version, structureOfOne(slab))) == expected);
        CHECK(first(savedBy(version, sponge)) == expected);
        CHECK(first(savedBy(version, litematic, "MinecraftDataVersion")) == expected);
    }
    CHECK(first(sponge) == slab);
    sponge["Version"] = nbt::int32(1);
    CHECK(first(sponge) == "smooth_" + slab);

    const auto chunk = [&](int x, int version) {
        return StoredChunk{x, 3, nbt::file(savedBy(version, chunkOf(x, 0, {chunkSection(0, slab)})))};
    };
    const Build mixed = probe.read(regionOf({chunk(0, 1631), chunk(1, 3955)}));
    CHECK(probe.at(mixed, {0, 0, 0}) == "smooth_" + slab);
    CHECK(probe.at(mixed, {16, 0, 0}) == slab);
}

TEST_CASE("Upgrades follow each other from version to version, but not within one") {
    const auto [version, saved, today] = GENERATE(table<int, std::string, std::string>({
        {1487, "kelp_top", "kelp"},
        {1487, "kelp", "kelp_plant"},
        {1519, "kelp", "kelp"},
        {2520, "soul_fire_wall_torch[facing=east]", "soul_wall_torch[facing=east]"},
        {2689, "weathered_copper_block", "oxidized_copper"},
        {2689, "semi_weathered_cut_copper_slab", "weathered_cut_copper_slab"},
        {2690, "weathered_copper_block", "weathered_copper"},
        {2695, "grimstone_brick_wall", "deepslate_brick_wall"},
        {2695, "grimstone_wall", "cobbled_deepslate_wall"},
        {2230, "redstone_wire[east=up,north=none,south=none,west=none]",
         "redstone_wire[east=up,north=none,south=none,west=side]"},
        {4189, "creaking_heart[active=true]", "creaking_heart[active=true,creaking_heart_state=awake]"},
    }));
    BuildProbe probe;
    CHECK(probe.at(probe.read(savedBy(version, structureOfOne(saved))), {0, 0, 0}) == today);
    CHECK(report(probe.diagnostics).empty());
}

TEST_CASE("A pack adds upgrades, and its faulty ones are named") {
    const Files pack = {
        {"assets/m/block_traits/a.json",
         "{\"upgrades\": {\"3000\": {\"m:*_lamp[on=true]\": \"m:lit_*[level=2]\",\n\"m:a\": 1},\n"
         "\"soon\": {}}}"}};
    std::string faults;
    CHECK(stateReadWith(pack, savedBy(2999, structureOfOne("m:red_lamp[on=true]")), &faults) ==
          "m:lit_red[level=2,on=true]");
    CHECK(contains(faults, "a.json:2: error: an upgrade should read"));
    CHECK(contains(faults, "a.json:3: error: upgrades should be"));
    CHECK(stateReadWith(pack, savedBy(3000, structureOfOne("m:red_lamp[on=true]"))) == "m:red_lamp[on=true]");
}

TEST_CASE("A pack as old as the build keeps the old name") {
    const std::string file = R"({"variants": {"": {"model": "block/stone"}}})";
    Files pack = {{"assets/minecraft/blockstates/stone_slab.json", file}};
    CHECK(stateReadWith(pack, savedBy(1631, structureOfOne("stone_slab"))) == "minecraft:stone_slab");
    pack["assets/minecraft/blockstates/smooth_stone_slab.json"] = file;
    CHECK(stateReadWith(pack, savedBy(1631, structureOfOne("stone_slab"))) == "minecraft:smooth_stone_slab");
}

TEST_CASE("A world's data pack renames blocks") {
    TempDir folder;
    folder.write("region/r.0.0.mca",
                 regionOf({{0, 3, nbt::file(chunkOf(0, 0, {chunkSection(0, "m:rock")}))}}));
    folder.writeFolder("datapacks/a",
                       {{"assets/m/block_traits/a.json", R"({"renames": {"m:rock": "stone"}})"}});
    BuildProbe probe;
    CHECK(probe.at(loadBuild(folder.path(), probe.registry, probe.diagnostics).value(), {0, 0, 0}) ==
          "stone");
}

TEST_CASE("A data pack's overlays rename blocks for the world's version alone") {
    TempDir folder;
    folder.write("region/r.0.0.mca",
                 regionOf({{0, 3, nbt::file(chunkOf(0, 0, {chunkSection(0, "m:rock")}))}}));
    folder.write("datapacks/a/o/assets/m/block_traits/a.json", R"({"renames": {"m:rock": "stone"}})");
    folder.write("datapacks/a/pack.mcmeta", R"({
        "pack": {"pack_format": 48, "supported_formats": [48, 107], "min_format": 48, "max_format": 107},
        "overlays": {"entries": [{"directory": "o", "formats": [48, 61]}]}})");
    BuildProbe probe;
    const auto blockWith = [&](const nbt::Entries& data) {
        folder.write("level.dat", nbt::file({{"Data", nbt::compound(data)}}));
        return probe.at(loadBuild(folder.path(), probe.registry, probe.diagnostics).value(), {0, 0, 0});
    };
    CHECK(blockWith({{"DataVersion", nbt::int32(4189)}}) == "stone");  // 1.21.4, format 61
    CHECK(blockWith({{"DataVersion", nbt::int32(4325)}}) == "m:rock"); // 1.21.5, format 71
    CHECK(blockWith({}) == "stone");
}

TEST_CASE("Blocks that should show and do not are counted, but not those that are invisible") {
    const Files pack = {
        {"assets/m/blockstates/crate.json", R"({"variants": {"": {"model": "m:block/crate"}}})"},
        {"assets/m/models/block/crate.json", "{}"}};
    const std::vector<std::string> palette = {"m:crate",        "m:crate[waterlogged=true]",
                                              "barrier",        "light[level=3]",
                                              "structure_void", "water",
                                              "chest",          "m:none"};
    std::string faults;
    stateReadWith(pack, spongeV2({9, 1, 1}, palette, "\0\0\1\2\3\4\5\6\7"sv), &faults);
    CHECK(contains(faults, "a: warning: 3 blocks are not drawn"));
    CHECK(contains(faults, ": 3 m:crate\n"));
    CHECK(contains(faults, "a: warning: 1 block is in no pack, and drawn with the placeholder: 1 m:none."));
}

TEST_CASE("Known blocks that are drawn with the placeholder are counted as undrawn") {
    const Files pack = {{"assets/m/blockstates/a.json", R"({"variants": {"": {"model": "m:block/none"}}})"},
                        {"assets/m/blockstates/b.json", R"({"variants": {
                            "x=0,y=0": {"model": "block/stone"}, "x=1,y=1": {"model": "block/stone"}}})"}};
    const Assets assets = Assets::load({PackSource::fromMemory("p", pack)}).value();
    const std::string file =
        nbt::file(spongeV2({4, 1, 1}, {"m:a", "m:b[x=0,y=1]", "m:b[x=1,y=1]"}, "\0\0\1\2"sv));
    const Build build = readBuild(asBytes(file), "a", assets).value();
    CHECK(contains(report(assets.diagnostics()),
                   "a: warning: 3 blocks are drawn with the placeholder, for want "
                   "of a usable model for the state: 2 m:a, 1 m:b\n"));
    const MissingBlocks missing = reportMissingBlocks(build.world, "a", assets);
    CHECK(missing.undrawn == CountsByName{{"m:a", 2}, {"m:b", 1}});
    CHECK(missing.unknown.empty());
}

} // namespace bakestone::test
