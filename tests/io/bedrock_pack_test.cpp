#include "core/text.hpp"
#include "io/moth_pack.hpp"

#include <bakestone/io/controller_reader.hpp>
#include <bakestone/stage/stage.hpp>

#include <algorithm>

namespace bakestone::test {
namespace {

Files inFolder(const std::string& folder, const Files& files) {
    Files moved;
    for (const auto& [path, contents] : files) {
        moved[folder + path] = contents;
    }
    return moved;
}

std::string bedrockFaults(const Files& files, const std::vector<PackSource>& bases = {}) {
    std::string text;
    const std::vector<Diagnostic> faults =
        checkBedrockPack(PackSource::fromMemory("p", files), bases).value();
    for (const Diagnostic& fault : faults) {
        text += fault.toString() + '\n';
    }
    return text;
}

} // namespace

TEST_CASE("A Bedrock pack opens as a folder or an archive, with its root at any depth") {
    TempDir dir;
    for (const auto& path : {dir.writeFolder("plain", mothPack()), dir.writeZip("moth.mcpack", mothPack()),
                             dir.writeZip("deep.zip", inFolder("Add-On/RP/", mothPack()))}) {
        BedrockScene scene(Assets::load({path}).value());
        CHECK(scene.height() == 32);
        CHECK(scene.texel() == kMothRed);
        CHECK(report(scene.assets.diagnostics()).empty());
    }
    Files bare = inFolder("rp/", mothPack());
    bare.erase("rp/manifest.json");
    CHECK(contains(report(BedrockScene(bare).assets.diagnostics()), "no manifest.json"));
}

TEST_CASE("A higher Bedrock pack wins by identifier, and uses what lies under it") {
    const Files top = {
        {"manifest.json", R"({"modules": [{"type": "resources"}], "subpacks": [{"folder_name": "hd"}]})"},
        {"entity/other_name.json", mothEntity(R"("scripts": {"scale": 2})")},
        {"textures/red.png", flatPicture(kWhite)},
        {"subpacks/hd/textures/red.png", flatPicture(kMothBlue)}};
    const Files base = mothPack(R"("min_engine_version": "9.0.0")");
    BedrockScene scene(
        Assets::load({PackSource::fromMemory("a", base), PackSource::fromMemory("b", top)}).value());
    CHECK(scene.height() == 64);
    CHECK(scene.texel() == kMothBlue);
}

TEST_CASE("Of one pack's descriptions of a mob, the newest counts") {
    Files files = mothPack(R"("min_engine_version": "1.9.0")");
    files["entity/z.json"] = mothEntity(R"("min_engine_version": "1.10.0", "scripts": {"scaley": 0.5})");
    CHECK(BedrockScene(files).height() == 16);
}

TEST_CASE("A Bedrock mob takes the place of a built-in one, in the API and on the stage") {
    Files files = mothPack();
    files["entity/pig.json"] = mothEntity(R"("scripts": {"scale": "1 + q.is_saddled"})", "minecraft:pig");
    StageOptions options{.packs = {PackSource::fromMemory("pack", files)}};
    options.posing.queries = {{"is_saddled", "true"}};
    Stage stage(options);
    const Bestiary bestiary(stage.assets().value());
    CHECK(bestiary.makeRenderer("pig").value()->rig().findPart("wing_left"));
    CHECK(bestiary.makeRenderer("witch").value()->rig().findPart("nose"));
    CHECK(std::ranges::count(stage.mobIds().value(), ResourceId("pig")) == 1);
    CHECK(contains(stage.open("entity:moth").error().message, "did you mean test:moth?"));

    const auto pig = stage.open("entity:pig").value();
    CHECK(pig->queryNames() == std::vector<std::string>{"query.is_saddled"});
    DrawList list;
    pig->render(list, 1e6);
    CHECK(list.bounds().size().y == Approx(4));
}

TEST_CASE("A Bedrock mob that cannot be drawn says what it lacks") {
    Files files = mothPack();
    files.erase("models/entity/moth.json");
    const Assets assets = Assets::load({PackSource::fromMemory("pack", files)}).value();
    CHECK(
        Bestiary(assets).load("test:moth").error().toString() ==
        R"(pack/entity/moth.json:2: error: test:moth cannot be drawn: no pack has its geometry "geometry.moth")");
}

TEST_CASE("Checking a Bedrock pack names the file and line of each dangling reference and bad expression") {
    CHECK(bedrockFaults(mothPack()).empty());
    Files files = mothPack(R"("animations": {"a": "animation.gone"},
        "render_controllers": ["controller.render.moth",
                               "controller.render.gone"],
        "scripts": {"pre_animation": ["v.a = 1;",
                                      "v.b = (2 +;",
                                      "v.c = 3;"], "animate": ["b"]})",
                           "{\n\"textures\": [\"Texture.green\"]}");
    files.erase("textures/blue.tga");
    files["animations/unused.json"] = "{\"animations\": {\"x\":\n{\"anim_time_update\": \"math.nope(1)\"}}}";
    files["animation_controllers/unused.json"] =
        "{\"animation_controllers\": {\"c\": {\"states\": {\"a\":\n\n{\"transitions\": [{\"b\": 1}]}}}}}";
    const std::string faults = bedrockFaults(files);
    CAPTURE(faults);
    for (const char* expected : {R"(p/entity/moth.json:3: error: no pack has the texture "textures/Blue")",
                                 R"(p/entity/moth.json:4: error: no pack has the animation "animation.gone")",
                                 "p/entity/moth.json:6: error: no pack has the render controller",
                                 "p/entity/moth.json:8: error: bad Molang",
                                 R"(p/entity/moth.json:9: warning: there is no animation "b")",
                                 "p/render_controllers/moth.json:2: error: test:moth has no texture.green",
                                 "p/animations/unused.json:2: error: bad Molang",
                                 R"(p/animation_controllers/unused.json:3: error: there is no state "b")"}) {
        CHECK(contains(faults, expected));
    }
    CHECK(std::ranges::count(faults, '\n') == 8);
    CHECK_FALSE(
        contains(bedrockFaults(files, {PackSource::fromMemory("base", mothPack())}), "textures/Blue"));
}

TEST_CASE("Controllers from a file run on any rig") {
    const Assets assets = Assets::load().value();
    const auto pigs = Bestiary(assets).makeRenderer("pig").value();
    const MolangNames names;
    const Clip nod(
        {.name = "animation.pig.nod", .channels = {{"head", ChannelTarget::Position, {{0.0F, {3, 0, 0}}}}}},
        pigs->rig().skeleton());
    Diagnostics diagnostics;
    auto controllers =
        readControllers(asBytes(R"({"animation_controllers": {"controller.animation.pig": {"states": {
        "default": {"transitions": [{"happy": "q.is_fed"}], "blend_transition": {"0": 1, "1": 0.5, "4": 0}},
        "happy": {"animations": ["nod"]}}}}})"),
                        "pig.json", names, diagnostics);
    ControllerPlayer player(
        AnimationGraph({ClipSet({nod}, names), controllers.value(), {{"pig"}}}, diagnostics));
    player.update(1.0F);
    player.molang().set("is_fed", true);
    player.update(1.0F);
    const MobState state{.controller = &player};
    CHECK(pigs->pose(state).model.part("head").x == Approx(1.5));
    CHECK(report(diagnostics).empty());
}

TEST_CASE("Controllers load from a file, and a file with none is refused by name") {
    TempDir dir;
    Diagnostics diagnostics;
    const MolangNames names;
    const auto gait = dir.write("gait.json", R"({"animation_controllers": {"controller.animation.gait": {
        "initial_state": "still", "states": {"still": {"animations": ["idle"]}}}}})");
    const std::vector<ControllerDefinition> controllers = loadControllers(gait, names, diagnostics).value();
    REQUIRE(controllers.size() == 1);
    CHECK(controllers[0].initialState == "still");
    CHECK(controllers[0].states.at(0).animations.at(0).name == "idle");
    CHECK(loadControllers(dir.write("none.json", "{}"), names, diagnostics)
              .error()
              .file.ends_with("none.json"));
    CHECK(loadControllers(dir.path() / "absent.json", names, diagnostics)
              .error()
              .file.ends_with("absent.json"));
}

} // namespace bakestone::test
