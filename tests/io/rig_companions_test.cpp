#include "io/rig_files.hpp"

namespace bakestone::test {
namespace {

constexpr Color kFoxRed{200, 80, 10};
constexpr const char* kFoxGeometry =
    R"({"minecraft:geometry": [{"description": {"identifier": "geometry.fox"}, "bones": [{"name": "a"}]}]})";
constexpr const char* kFoxAnimations =
    R"({"animations": {"animation.fox.sit": {}, "animation.wolf.sit": {}}})";

/// Loads `model` from a folder of `files`, which must be clean and give it the red texture.
Rig foxFrom(const Files& files, std::string_view model) {
    TempDir folder;
    Diagnostics diagnostics;
    Rig rig = loadRig(folder.writeFolder("my pack", files) / model, diagnostics).value();
    REQUIRE(report(diagnostics) == "");
    CHECK(rig.definition().surfaces[0].material.texture.image().at(0, 0) == kFoxRed);
    return rig;
}

} // namespace

TEST_CASE("A loose geometry finds its texture and animations beside it") {
    const Rig rig = foxFrom({{"Fox.geo.json", kFoxGeometry},
                             {"a.png", solidPicture(kWhite)},
                             {"fox.PNG", solidPicture(kFoxRed, 4, 8)},
                             {"fox.PNG.mcmeta", R"({"animation": {}})"},
                             {"fox.animation.json", kFoxAnimations}},
                            "Fox.geo.json");
    CHECK(rig.clips().all().size() == 2);
    CHECK(rig.definition().surfaces[0].material.texture.animations().size() == 1);
}

TEST_CASE("A geometry in a GeckoLib mod finds them in the folders of its own kind") {
    for (const std::string models : {"geo", "geckolib/models"}) {
        const std::string animations = models == "geo" ? "animations" : "geckolib/animations";
        const Files files{{models + "/entity/fox.geo.json", kFoxGeometry},
                          {"textures/block/fox.png", solidPicture(kWhite)},
                          {"textures/entity/fox.png", solidPicture(kFoxRed)},
                          {animations + "/entity/fox.animation.json", kFoxAnimations}};
        CHECK(foxFrom(files, models + "/entity/fox.geo.json").clips().all().size() == 2);
    }
}

TEST_CASE("A geometry in a Bedrock pack takes them from its client entity") {
    const Rig rig =
        foxFrom({{"models/entity/fox.geo.json", kFoxGeometry},
                 {"textures/fox.png", solidPicture(kWhite)},
                 {"textures/red.tga", solidPicture(kFoxRed)},
                 {"animations/beasts.json", kFoxAnimations},
                 {"animations/broken.json", "{"},
                 {"entity/broken.json", "{"},
                 {"entity/fox.entity.json",
                  R"({"minecraft:client_entity": {"description": {"geometry": {"default": "geometry.fox"},
                                "textures": {"red": "textures/red"}, "animations": {"sit": "animation.fox.sit"}}}})"}},
                "models/entity/fox.geo.json");
    REQUIRE(rig.clips().all().size() == 1);
    CHECK(rig.clips().all()[0].name() == "animation.fox.sit");
}

TEST_CASE("Options replace what is found, and a bad one is reported") {
    TempDir folder;
    const auto model = folder.write("fox.geo.json", kFoxGeometry);
    folder.write("fox.png", solidPicture(kWhite));
    folder.write("fox.animation.json", kFoxAnimations);
    Diagnostics diagnostics;
    const Rig rig = loadRig(model, diagnostics,
                            {.texture = folder.write("other.png", solidPicture(kFoxRed)),
                             .animations = {folder.write("moves.json", R"({"animations": {"leap": {}}})"),
                                            folder.path() / "gone.json"}})
                        .value();
    CHECK(rig.definition().surfaces[0].material.texture.image().at(0, 0) == kFoxRed);
    CHECK(rig.clips().all().size() == 1);
    CHECK(contains(report(diagnostics), "gone.json"));
}

TEST_CASE("A rig is told from a block model by its content") {
    TempDir folder;
    CHECK(isRigFile(folder.write("a.json", kFoxGeometry)));
    CHECK(isRigFile(folder.write("b.json", "\xEF\xBB\xBF{\"skeleton\": {},\r\n\"bones\" : []}")));
    CHECK(isRigFile(folder.path() / "c.bbmodel"));
    CHECK_FALSE(
        isRigFile(folder.write("d.json", R"({"textures": {"bones": "block/bones"}, "elements": []})")));
    CHECK_FALSE(isRigFile(folder.path()));
}

} // namespace bakestone::test
