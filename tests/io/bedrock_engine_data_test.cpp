#include "io/moth_pack.hpp"

#include <algorithm>

namespace bakestone::test {
namespace {

constexpr std::string_view kMothController = R"("render_controllers": ["controller.render.moth"])";

/// A moth that is 32 pixels tall times the value of an expression.
Files mothOfSize(std::string_view expression, std::string_view more = "") {
    return mothPack(fmt::format(R"({} "scripts": {{"scale": "{}"}})", more, expression));
}

Files withBehavior(Files files, std::string_view members, std::string_view properties = "{}") {
    files["bp/manifest.json"] = R"({"modules": [{"type": "data"}]})";
    files["bp/entities/moth.json"] = fmt::format(
        R"({{"minecraft:entity": {{{}, "description": {{"identifier": "test:moth", "properties": {}}}}}}})",
        members, properties);
    return files;
}

Files withMothFacts(Files files, std::string_view facts) {
    files["bakestone.json"] = fmt::format(R"({{"entities": {{"test:moth": {}}}}})", facts);
    return files;
}

/// A moth whose geometry is a trunk 12 pixels tall, with a leg that it would reach if it lay down.
Files totemPack(std::string_view geometry, int legAt = 5) {
    Files files = mothPack();
    std::string& entity = files["entity/moth.json"];
    entity.replace(entity.find("geometry.moth"), std::string_view("geometry.moth").size(), geometry);
    files["models/entity/totem.json"] = fmt::format(R"({{"minecraft:geometry": [{{
        "description": {{"identifier": "{}"}}, "bones": [
            {{"name": "body", "pivot": [0, 6, 0], "cubes": [{{"origin": [-2, 0, -2], "size": [4, 12, 4]}}]}},
            {{"name": "leg", "parent": "body", "cubes": [{{"origin": [0, 0, {}], "size": [1, 4, 1]}}]}}]}}]}})",
                                                    geometry, legAt);
    return files;
}

} // namespace

TEST_CASE("Nothing about an add-on's mob is guessed") {
    SECTION("an animation called flop does not put it in water") {
        CHECK(BedrockScene(mothOfSize("1 + q.is_in_water + !q.is_on_ground",
                                      R"("animations": {"floppy_ears": "animation.moth.lift"},)"))
                  .height() == 32);
    }
    SECTION("the first word of its name is no query") {
        Files files = mothPack();
        files["entity/moth.json"] =
            mothEntity(R"("scripts": {"scale": "1 + q.is_sitting"})", "test:sitting_duck");
        const Assets assets = Assets::load({PackSource::fromMemory("pack", files)}).value();
        CHECK(BedrockScene(assets, Bestiary(assets).load("test:sitting_duck").value()).height() == 32);
    }
    SECTION("a variable does not start at the number of a state called walking") {
        Files files = mothOfSize("1 + v.phase", R"("animations": {"c": "controller.animation.c"},)");
        files["animation_controllers/c.json"] = R"({"animation_controllers": {"controller.animation.c": {
            "states": {"default": {"transitions": [{"asleep": "v.phase == 0"}, {"walking": "v.phase == 2"}]},
                       "asleep": {}, "walking": {}}}}})";
        CHECK(BedrockScene(files).height() == 32);
    }
    SECTION("a part that a variable shows is hidden") {
        CHECK(BedrockScene(mothPack(kMothController, R"({"part_visibility": [{"wing*": "v.enraged"}]})"))
                  .height() == 16);
    }
    SECTION("a property is not one of the words that it is compared with") {
        CHECK(BedrockScene(mothOfSize("q.property('test:armor') == 'none' ? 2 : 1")).height() == 32);
        CHECK(BedrockScene(mothOfSize("q.property('test:mood') != 'giant' ? 1 : 2")).height() == 32);
    }
    SECTION("its variant is 0, wherever the default texture is listed") {
        CHECK(BedrockScene(mothPack(kMothController, R"({"textures": ["Array.skins[q.variant]"],
            "arrays": {"textures": {"Array.skins": ["Texture.blue", "Texture.default"]}}})"))
                  .texel() == kMothBlue);
    }
    SECTION("its variant is 0, even if that hides it") {
        CHECK(BedrockScene(mothOfSize("q.variant")).mob.controller().molang().get("variant").value_or(0) ==
              MolangValue(0));
    }
    SECTION("it has no wolf's tail") {
        CHECK(BedrockScene(mothOfSize("1 + q.tail_angle")).height() == 32);
    }
    SECTION("a baby is half of what its script makes it") {
        BedrockScene scene(mothOfSize("q.is_baby ? 1.5 : 1"));
        scene.state.baby = true;
        CHECK(scene.height() == 24);
    }
    SECTION("an upright trunk stays upright, even under the name of a geometry that needs turning") {
        for (const char* geometry : {"geometry.totem", "geometry.cat"}) {
            BedrockScene scene(totemPack(geometry));
            CHECK(scene.height() == 12);
            CHECK(report(scene.assets.diagnostics()).empty());
        }
    }
    SECTION("a bone does not take the turn of its twin in another geometry") {
        Files files = totemPack("geometry.totem", 2);
        files["models/old.json"] = R"({"geometry.old": {"bones": [{"name": "body", "pivot": [0, 6, 0],
            "bind_pose_rotation": [90, 0, 0], "cubes": [{"origin": [-2, 0, -2], "size": [4, 12, 4]}]}]}})";
        CHECK(BedrockScene(files).height() == 12);
    }
}

TEST_CASE("A behavior pack says how its mob starts") {
    CHECK(BedrockScene(withBehavior(mothOfSize("q.property('test:kind') == 'giant' ? 2 : 1"),
                                    R"("components": {"minecraft:scale": {"value": 1.5}})",
                                    R"({"test:kind": {"values": ["small", "giant"], "default": "giant"}})"))
              .height() == 96);
    CHECK(BedrockScene(withBehavior(mothOfSize("q.is_in_water + !q.is_on_ground + q.health / 4"),
                                    R"("components": {"minecraft:health": {"value": 4},
                  "minecraft:breathable": {"breathes_air": false, "breathes_water": true}})"))
              .height() == 96);
    BedrockScene young(
        withBehavior(mothPack(), R"("component_groups": {"big": {"minecraft:scale": {"value": 9}},
        "young": {"minecraft:is_baby": {}, "minecraft:scale": {"value": 0.25}}})"));
    young.state.baby = true;
    CHECK(young.height() == 8);
}

TEST_CASE("Engine data gives a mob its values, which the host's override") {
    BedrockScene scene(
        withMothFacts(mothOfSize("v.size + q.growth + (q.property('test:kind') == 'giant')"), R"({
        "values": {"v.size": 1, "growth": "q.life_time"}, "age": 0.95, "scale": 0.5, "baby_scale": 0.125,
        "properties": {"test:kind": {"values": ["small", "giant"], "default": "giant"}}})"));
    CHECK(scene.height() == 16 * 3);
    scene.draw(0.95F);
    CHECK(scene.height() == 16 * 4);
    scene.mob.set("growth", 0);
    scene.state.values.set("test:kind", "small");
    CHECK(scene.height() == 16);
    scene.state.baby = true;
    CHECK(scene.height() == 4);
    CHECK(report(scene.assets.diagnostics()).empty());
}

TEST_CASE("A higher pack's engine data wins value by value, over a behavior pack too") {
    const Files lower = withBehavior(
        withMothFacts(mothOfSize("q.variant + v.a + v.b"), R"({"values": {"v.a": 1, "v.b": 10}})"),
        R"("components": {"minecraft:variant": {"value": 100}})");
    const Files upper = {{"pack.mcmeta", R"({"pack": {"pack_format": 15, "description": ""}})"},
                         {"assets/bakestone/bedrock.json",
                          R"({"entities": {"test:moth": {"values": {"v.b": 2, "variant": 0}}}})"}};
    const Assets assets =
        Assets::load({PackSource::fromMemory("lower", lower), PackSource::fromMemory("upper", upper)})
            .value();
    CHECK(BedrockScene(assets).height() == 96);
}

TEST_CASE("Engine data mends only the geometry whose shape it names") {
    const auto mended = [](Files files, std::string_view shape) {
        files["bakestone.json"] = fmt::format(R"({{"geometries": {{"geometry.totem": {{"shape": "{}",
            "bones": [{{"name": "body", "bind_pose_rotation": [90, 0, 0]}}]}}}}}})",
                                              shape);
        return files;
    };
    BedrockScene asking(mended(totemPack("geometry.totem"), ""));
    CHECK(asking.height() == 12);
    const std::string fault = report(asking.assets.diagnostics());
    REQUIRE(contains(fault, R"(pack/bakestone.json:1: error: it needs the "shape")"));
    const std::string shape = fault.substr(fault.find("has \"") + 5, 16);
    CHECK(BedrockScene(mended(totemPack("geometry.totem"), shape)).height() == 8);
    CHECK(BedrockScene(mended(totemPack("geometry.totem", 6), shape)).height() == 12);
}

TEST_CASE("Engine data puts blocks on a mob") {
    BedrockScene scene(withMothFacts(mothPack(), R"({"blocks": [
        {"block": "stone", "bone": "body", "offset": [0, 40, 0], "scale": 0.5, "when": "!q.is_sheared"},
        {"block": "dirt", "offset": [0, 28, 0]},
        {"block": "test:gone"}]})"));
    CHECK(scene.height() == 44);
    scene.mob.set("is_sheared", true);
    CHECK(scene.height() == 36);
    CHECK(contains(report(scene.assets.diagnostics()),
                   "bakestone.json:4: warning: test:moth is drawn without its test:gone"));
}

TEST_CASE("Each fault of engine data is named, when a mob is loaded, and costs only itself") {
    Files files = mothOfSize("v.size");
    files["bakestone.json"] = R"({"entitys": {},
        "materials": {"a": ["shiny"], "b": "c"},
        "entities": {"test:other": 3, "test:moth": {
            "values": {"v.size": 2, "v.sise": 1},
            "age": 1e9, "scale": -1, "blocks": [7]}}})";
    const Assets assets = Assets::load({PackSource::fromMemory("p", files)}).value();
    const Bestiary bestiary(assets);
    CHECK(report(assets.diagnostics()).empty());
    CHECK(BedrockScene(assets, bestiary.load("test:moth").value()).height() == 64);
    const std::string faults = report(assets.diagnostics());
    CAPTURE(faults);
    for (const char* expected :
         {R"(p/bakestone.json:1: error: unknown field "entitys"; did you mean entities?)",
          R"(:2: error: a material has no trait "shiny")", ":2: error: expected a list of traits",
          ":3: error: expected an object", ":4: warning: test:moth takes no v.sise from outside",
          ":5: error: an age must be", ":5: error: a scale cannot be below 0",
          ":5: error: expected an object"}) {
        CHECK(contains(faults, expected));
    }
    CHECK_FALSE(checkBedrockPack(PackSource::fromMemory("p", files)).value().empty());
}

TEST_CASE("A Bedrock mob lists its values, and a variant for each look") {
    BedrockScene scene(mothPack(kMothController, R"json({
        "arrays": {"textures": {"Array.skins": ["Texture.default", "Texture.default", "Texture.blue"]}},
        "geometry": "q.property('test:stage') == 'Larva' ? Geometry.grub : Geometry.default",
        "textures": ["Array.skins[q.variant]"], "part_visibility": [{"wing*": "!q.is_sheared && !q.is_baby"}]})json"));
    const std::span<const MobValueInfo> values = scene.entity.values();
    REQUIRE(values.size() == 3);
    CHECK(values[0].name == "is_sheared");
    CHECK(values[0].type == MobValueInfo::Type::Flag);
    CHECK(values[1].name == "test:stage");
    CHECK(values[1].type == MobValueInfo::Type::Text);
    CHECK(values[1].choices == std::vector<std::string>{"Larva"});
    CHECK(values[2].name == "variant");
    CHECK(values[2].max == 2);

    const std::vector<MobVariant> variants = scene.entity.variants();
    REQUIRE(variants.size() == 3);
    CHECK(variants[0].name.empty());
    CHECK(variants[1].name == "larva");
    CHECK(variants[2].name == "blue");
    scene.state.values = variants[1].values;
    CHECK(scene.height() == 4);
    scene.state.values = variants[2].values;
    CHECK(scene.texel() == kMothBlue);
}

} // namespace bakestone::test
