#include "io/rig_files.hpp"

#include <bakestone/entity/rig_builder.hpp>

#include <glm/trigonometric.hpp>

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

TEST_CASE("Animation files can move a rig that exists already") {
    RigBuilder builder({}, {16, 16});
    const BoneId arm = builder.addPart("right_arm").id();
    const Rig rig = builder.build();
    TempDir temporary;
    const std::filesystem::path folder = temporary.writeFolder("clips", {{"a.json", R"({"animations": {
        "point": {"bones": {"rightArm": {"rotation": ["-45 * q.life_time", 0, 0]}}},
        "wag": {"bones": {"tail": {"rotation": [0, 10, 0]}}}}})"},
                                                                         {"b.json", kFoxGeometry}});

    Diagnostics diagnostics;
    const ClipSet clips = loadClips(std::vector{folder / "a.json"}, rig, diagnostics).value();
    Pose pose(rig.skeleton());
    clips.find("point").apply(pose, 2.0F);
    CHECK(std::abs(pose[arm].xRot + glm::radians(90.0F)) < 1e-5F);
    REQUIRE(diagnostics.size() == 1);
    CHECK(diagnostics.list()[0].line == 3);
    CHECK(diagnostics.list()[0].message.ends_with("\"tail\""));
    CHECK_FALSE(loadClips(std::vector{folder / "b.json"}, rig, diagnostics));
    CHECK_FALSE(loadClips(std::vector{folder / "absent.json"}, rig, diagnostics));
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
