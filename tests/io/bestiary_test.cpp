#include "io/moth_pack.hpp"

#include <bakestone/data/nbt.hpp>
#include <bakestone/entity/mob_kind.hpp>
#include <bakestone/stage/stage.hpp>

#include <algorithm>

namespace bakestone::test {
namespace {

PackSource packWithKind(const std::string& id, const std::string& json) {
    return PackSource::fromMemory(
        "java", Files{{"pack.mcmeta", "{}"}, {ResourceId(id).file("mob_kinds", ".json"), json}});
}

/// Its pig is a moth, which grows when it is saddled, when its mood is cross, and by a variable.
PackSource packWithBedrockPig() {
    Files files = mothPack();
    files["entity/pig.json"] = mothEntity(
        R"("scripts": {"scale": "1 + q.is_saddled + 2 * (q.property('t:mood') == 'cross') + 4 * v.more"})",
        "minecraft:pig");
    return PackSource::fromMemory("bedrock", files);
}

double heightOf(LivingEntityRenderer& renderer, const MobState& mob) {
    PoseStack poses;
    DrawList list;
    renderer.render(mob, {poses, list});
    return std::round(list.bounds().size().y * 16.0);
}

MobValues valuesOf(const std::string& name, const std::string& text) {
    MobValues values;
    values.set(name, text);
    return values;
}

} // namespace

TEST_CASE("The highest pack's description of a mob is taken, whichever edition it is of") {
    const PackSource java = packWithKind("pig", R"({"parent": "pig", "shadow": 2})");
    const auto isKind = [](const std::vector<PackSource>& packs) {
        const Bestiary bestiary(Assets::load(packs).value());
        CHECK(std::ranges::count(bestiary.ids(), ResourceId("pig")) == 1);
        return bestiary.find("pig").value()->kind() != nullptr;
    };
    CHECK(isKind({packWithBedrockPig(), java}));
    CHECK_FALSE(isKind({java, packWithBedrockPig()}));
}

TEST_CASE("A mob that one source cannot give is reported, and comes from the next") {
    Files files = mothPack();
    files["entity/pig.json"] = mothEntity(R"("scripts": {})", "minecraft:pig");
    files.erase("models/entity/moth.json");
    const Assets assets = Assets::load({PackSource::fromMemory("pack", files)}).value();
    const Bestiary bestiary(assets);
    CHECK(bestiary.find("pig").value()->kind() != nullptr);
    CHECK(contains(report(assets.diagnostics()), "minecraft:pig cannot be drawn"));
    CHECK(contains(bestiary.find("test:moth").error().message, "no pack has its geometry"));
}

TEST_CASE("A bestiary reads no kind until it is asked for, and suggests ids, values and words") {
    const Assets assets = Assets::load({packWithKind("t:yak", "{")}).value();
    const Bestiary bestiary(assets);
    CHECK(std::ranges::count(bestiary.ids(), ResourceId("t:yak")) == 1);
    CHECK_FALSE(contains(report(assets.diagnostics()), "yak"));
    CHECK(contains(bestiary.find("t:yak").error().file, "yak.json"));
    CHECK(bestiary.find("shep").error().message == R"(no mob named "minecraft:shep"; did you mean sheep?)");
    CHECK(contains(bestiary.makeRenderer("yak").error().message, "did you mean t:yak?"));

    const auto sheep = bestiary.find("sheep").value();
    CHECK(sheep->check(valuesOf("color", "red")));
    CHECK(contains(sheep->check(valuesOf("colour", "red")).error().message, "did you mean color?"));
    CHECK(contains(sheep->check(valuesOf("color", "grey")).error().message, "did you mean gray?"));
    CHECK(sheep->hasTexture({}));
    CHECK_FALSE(bestiary.find("warden").value()->hasTexture({}));
}

TEST_CASE("A mob's values reach a Bedrock mob's queries, properties and variables until they are erased") {
    const Bestiary bestiary(Assets::load({packWithBedrockPig()}).value());
    const auto pigs = bestiary.find("pig").value();
    const auto renderer = pigs->makeRenderer();
    BedrockMob memory(*pigs->bedrockEntity());
    const bool remembers = GENERATE(false, true);
    MobState pig{.controller = remembers ? &memory.controller() : nullptr};
    const auto height = [&] {
        CHECK(pigs->check(pig.values));
        memory.update(pig, 0.05F);
        return heightOf(*renderer, pig);
    };
    pig.values.set("t:mood", "calm");
    CHECK(height() == 32);
    pig.values.set("is_saddled", true);
    CHECK(height() == 2 * 32);
    pig.values.set("t:mood", "cross");
    pig.values.set("v.more", 1);
    CHECK(height() == 8 * 32);
    pig.values.erase("is_saddled");
    pig.values.erase("v.more");
    CHECK(height() == 3 * 32);
    CHECK(contains(pigs->check(valuesOf("is_sadled", "1")).error().message, "did you mean is_saddled?"));
}

TEST_CASE("A value displaces what the host has set and what the mob's fields say, and gives them back") {
    BedrockScene scene(mothPack(R"("scripts": {"scale": "1 + q.is_angry + 2 * q.is_tamed"})"));
    scene.state.aggressive = true;
    scene.mob.set("is_tamed", true);
    CHECK(scene.height() == 4 * 32);
    scene.state.values.set("is_angry", false);
    scene.state.values.set("query.is_tamed", false);
    CHECK(scene.height() == 32);
    scene.state.values = {};
    CHECK(scene.height() == 4 * 32);
    scene.state.aggressive = false;
    CHECK(scene.height() == 3 * 32);
}

TEST_CASE("A Bedrock mob takes its queries from an entity's NBT") {
    const Assets assets = Assets::load({packWithBedrockPig()}).value();
    const auto pigs = Bestiary(assets).find("pig").value();
    MobState pig;
    pigs->read(
        Nbt::fromSnbt(R"({Saddled: 1b, IsBaby: 1b, Color: 14, properties: {"t:mood": "cross"}})").value(),
        pig);
    CHECK(pig.baby);
    CHECK(pig.values.number("is_saddled") == 1.0);
    CHECK(pig.values.text("t:mood") == "cross");
    CHECK_FALSE(pig.values.number("dye")); // It reads none.
}

TEST_CASE("On the stage, flags win over a mob's NBT, and a variant over the flags") {
    Stage stage({});
    const auto stateOf = [&](const Posing& posing) {
        stage.setPosing(posing);
        return MobState(stage.open("entity:sheep{Color:14,Sheared:1b,Age:-1}").value()->posedMob(0)->state);
    };
    const MobState saved = stateOf({});
    CHECK(saved.baby);
    CHECK(saved.values.text("color") == "red");
    const MobState flagged = stateOf({.queries = {{"Color", "blue"}}});
    CHECK(flagged.values.text("color") == "blue");
    CHECK(flagged.values.number("sheared") == 1.0);
    CHECK(
        stateOf({.queries = {{"color", "blue"}}, .values = valuesOf("color", "lime")}).values.text("color") ==
        "lime");

    stage.setPosing({});
    CHECK(contains(stage.open("entity:sheep{Color:}").error().message, "column 20"));
    CHECK(contains(stage.open("entity:sheep{}x").error().message, "after the closing brace"));
}

TEST_CASE("A stage that loads only what it shows has the sprites of a Bedrock mob's blocks", "[corpus]") {
    Stage stage({.packs = {corpus("entities/bedrock-vanilla.zip")}, .sprites = SpriteChoice::Used});
    const auto mooshroom = stage.open("entity:mooshroom").value();
    CHECK(mooshroom->assets().atlas().find("block/red_mushroom"));
    DrawList list;
    mooshroom->render(list, 0.0);
    CHECK(list.batches().back().material.texture == mooshroom->assets().atlas().texture());
}

TEST_CASE("A stage that loads only what it shows has the sprites of what a mob carries") {
    Stage stage({.packs = {packWithKind("t:porter", R"({"parent": "zombie", "layers": {
                                                        "load": {"draws": "block", "block": "cobblestone"}}})")},
                 .sprites = SpriteChoice::Used});
    const auto porter = stage.open(R"(entity:t:porter{equipment:{mainhand:{id:"apple"}}})").value();
    CHECK(porter->assets().atlas().find("block/cobblestone"));
    CHECK(porter->assets().atlas().find("item/apple"));
    CHECK_FALSE(porter->assets().atlas().find("block/stone"));
}

} // namespace bakestone::test
