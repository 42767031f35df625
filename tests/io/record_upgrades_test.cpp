// Records come out in today's spelling, whichever version saved them.

#include "core/text.hpp"
#include "data/nbt_builder.hpp"
#include "io/build/upgraded_entity.hpp"
#include "io/build_files.hpp"
#include "support/files.hpp"
#include "support/test.hpp"

#include <bakestone/block/assets.hpp>

#include <fmt/format.h>

namespace bakestone::test {
namespace {

constexpr int kVersion1x12 = 1343;
constexpr int kVersion1x13 = 1631;
constexpr int kVersion1x20 = 3465;
constexpr int kVersion26 = 4903;

std::string tidySnbt(std::string_view text) {
    return Nbt::fromSnbt(text).value().toSnbt();
}

Nbt upgradedBlockData(int version, const std::string& data) {
    const nbt::Entries root = nbt::with(
        structureOf({1, 1, 1}, {"stone"}, {}),
        fmt::format("{{DataVersion:{}, blocks:[{{pos:[0,0,0], state:0, nbt:{}}}]}}", version, data));
    return BuildProbe().read(root).world.records().at(0).data;
}

/// It stands at 1, 2, 3.
nbt::Entries structureWithEntity(int version, const std::string& data) {
    return nbt::with(structureOf({1, 1, 1}, {"stone"}, {}),
                     fmt::format("{{DataVersion:{}, entities:[{{pos:[1.,2.,3.], nbt:{}}}]}}", version, data));
}

std::string summonText(const EntityRecord& entity) {
    return std::string(entity.id.path()) + entity.data.toSnbt();
}

std::string upgradedSummon(int version, const std::string& data) {
    return summonText(BuildProbe().read(structureWithEntity(version, data)).entities.at(0));
}

} // namespace

TEST_CASE("A sign gets two sides") {
    CHECK(upgradedBlockData(kVersion1x13, R"({Text1:'{"text":"a"}', Text3:b, Color:red, GlowingText:1b})")
              .toSnbt() == tidySnbt(R"({front_text: {messages:[a,"",b,""], color:red, has_glowing_text:1b},
                       back_text: {messages:["","","",""], color:black, has_glowing_text:0b}})"));
    const std::string sides = R"({back_text:{messages:['"a"','{"text":"b","bold":true}'], color:red}})";
    CHECK(upgradedBlockData(kVersion1x20, sides).toSnbt() ==
          tidySnbt("{back_text:{messages:[a,{text:b,bold:1b}], color:red}}"));
    CHECK(upgradedBlockData(kVersion26, sides).toSnbt() == tidySnbt(sides));
}

TEST_CASE("JSON text becomes NBT, and other text stays literal") {
    const auto upgraded = [](const std::string& json) {
        return upgradedBlockData(kVersion1x20, "{CustomName:" + nbtText(json).toSnbt() + "}")["CustomName"]
            .toSnbt();
    };
    CHECK(upgraded("null") == R"("")");
    CHECK(upgraded(R"("\"a\"")") == R"("\"a\"")");
    CHECK(upgraded(R"({"text":"a","text":"b"})") == R"("b")");
    CHECK(upgraded(R"({text:a, italic:"true"})") == tidySnbt("{text:a, italic:1b}"));
    CHECK(upgraded(R"(["a",{"text":5,"shadow_color":-1,"extra":[true,null]}])") ==
          tidySnbt(R"([a, {text:"5", shadow_color:-1, extra:["true"]}])"));
    // U+1F600 as Java stores it.
    CHECK(upgraded("{\"text\":\"\xED\xA0\xBD\xED\xB8\x80\",\"bold\":false}") ==
          "{text:\"\xF0\x9F\x98\x80\",bold:0b}");
    for (const std::string& literal :
         std::vector<std::string>{"Sheep", "12", "[Shop]", "[1]", "{}", "{a", R"("Hi" he said)", R"("a\)",
                                  std::string(999, '[')}) {
        CHECK(upgraded(literal) == nbtText(literal).toSnbt());
    }
}

TEST_CASE("Banners, heads and spawners are respelt") {
    const std::string banner = "{Patterns:[{Pattern:cre, Color:1}, {Pattern:zz, Color:16}]}";
    CHECK(upgradedBlockData(kVersion1x20, banner).toSnbt() ==
          tidySnbt(R"({patterns:[{pattern:"minecraft:creeper", color:orange}, {pattern:zz, color:16}]})"));
    CHECK(upgradedBlockData(kVersion1x12, banner)["patterns"][std::size_t{0}]["color"].text() == "red");

    const std::string profile =
        tidySnbt("{profile:{name:a, id:[I;1,2,3,4], properties:[{name:textures, value:e30}]}}");
    CHECK(upgradedBlockData(kVersion1x20,
                            "{SkullOwner:{Name:a, Id:[I;1,2,3,4], Properties:{textures:[{Value:e30}]}}}")
              .toSnbt() == profile);
    CHECK(upgradedBlockData(kVersion1x13, R"({Owner:{Name:a, Id:"00000001-0000-0002-0000-000300000004",
                                                     Properties:{textures:[{Value:e30}]}}})")
              .toSnbt() == profile);

    const std::string spawner = tidySnbt(R"({SpawnData:{entity:{id:"minecraft:zombified_piglin"}}})");
    CHECK(upgradedBlockData(kVersion1x13, "{SpawnData:{id:zombie_pigman}}").toSnbt() == spawner);
    CHECK(upgradedBlockData(kVersion26, spawner).toSnbt() == spawner);

    const std::string ofAMod =
        tidySnbt("{Owner:{Level:1}, Patterns:[{id:a}], Color:3, SpawnData:{entity:{}}}");
    CHECK(upgradedBlockData(kVersion1x13, ofAMod).toSnbt() == ofAMod);
}

TEST_CASE("Entities get today's ids and keys") {
    CHECK(upgradedSummon(kVersion1x20, "{id:boat, Type:birch}") == "birch_boat{}");
    CHECK(upgradedSummon(kVersion1x20, "{id:chest_boat, Type:bamboo}") == "bamboo_chest_raft{}");
    CHECK(upgradedSummon(100, "{id:Boat}") == "oak_boat{}");
    CHECK(upgradedSummon(kVersion1x12, "{id:painting, Motive:DonkeyKong, Facing:1b, TileX:9}") ==
          R"(painting{variant:"minecraft:donkey_kong",facing:1b})");
    CHECK(upgradedSummon(kVersion1x12, "{id:item_frame, Facing:0b}") == "item_frame{Facing:3b}");
    CHECK(upgradedSummon(kVersion1x13, "{id:item_frame, Facing:0b}") == "item_frame{Facing:0b}");
    CHECK(upgradedSummon(kVersion1x13, "{id:ocelot, CatType:2}") == "cat{CatType:2}");
    CHECK(upgradedSummon(kVersion1x13, "{id:ocelot, CatType:0}") == "ocelot{CatType:0}");
    CHECK(upgradedSummon(kVersion1x13, "{id:falling_block, BlockState:{Name:stone_slab}}") ==
          R"(falling_block{BlockState:{Name:"minecraft:smooth_stone_slab",Properties:{}}})");
    CHECK(upgradedSummon(kVersion1x20, R"({id:text_display, text:'"a"'})") == R"(text_display{text:"a"})");
}

TEST_CASE("Passengers move with their vehicle, unless an editor has moved only that") {
    CHECK(upgradedSummon(kVersion1x20, R"({id:pig, Pos:[50.,60.,70.], Passengers:[
              {id:boat, Pos:[50.,60.5,70.], Passengers:[{id:cat, Pos:[50.,61.,70.]}]}, {id:bat, Pos:[0.,0.,0.]}]})") ==
          "pig" + tidySnbt(R"({Passengers:[
              {Passengers:[{id:"minecraft:cat", Pos:[1.,3.,3.]}], id:"minecraft:oak_boat", Pos:[1.,2.5,3.]},
              {id:"minecraft:bat"}]})"));
}

TEST_CASE("Passengers are bounded in depth and in number") {
    std::string tower = "{id:a}";
    for (int i = 0; i < 100; ++i) {
        tower = fmt::format("{{id:a,Passengers:[{}]}}", tower);
    }
    BuildProbe probe;
    const Build tall = probe.read(structureWithEntity(kVersion26, tower));
    int depth = 0;
    for (NbtTag rider = *tall.entities.at(0).data["Passengers"].begin(); rider;
         rider = *rider["Passengers"].begin()) {
        ++depth;
    }
    CHECK(depth == 16);
    CHECK(contains(report(probe.diagnostics), "it lies more than 16 deep (at 1, 2, 3)"));

    std::string crowd = "{id:a,Passengers:[";
    for (int i = 0; i < 4100; ++i) {
        crowd += "{id:a},";
    }
    CHECK(probe.read(structureWithEntity(kVersion26, crowd + "]}"))
              .entities.at(0)
              .data["Passengers"]
              .listSize() == 4096);
    CHECK(contains(report(probe.diagnostics), "4 passengers or spawners' mobs are left out"));
}

TEST_CASE("A pack extends the upgrades, which also serve an entity that a user typed") {
    const Files files = {{"assets/bakestone/record_upgrades.json", R"({"entities": {
        "mod:a": {"id": "mod:b", "keys": {"Old": "new"}}, "mod:b": {"values": {"new": {"1": "one"}}},
        "ping": "pong", "pong": "ping", "bad": 5}})"}};
    const Assets assets = Assets::load({PackSource::fromMemory("p", files)}).value();
    const auto typed = [&](const char* id, const char* data) {
        return summonText(upgradedEntity({.id = id, .data = Nbt::fromSnbt(data).value()}, "typed", assets));
    };
    CHECK(typed("mod:a", "{Old:1}") == R"(b{new:"one"})");
    CHECK(typed("boat", R"({Type:birch, CustomName:'"a"'})") == R"(birch_boat{CustomName:"a"})");
    CHECK(typed("ping", "{}") == "ping{}");
    CHECK(contains(report(assets.diagnostics()), "record_upgrades.json:3: error: an upgrade should be"));
}

} // namespace bakestone::test
