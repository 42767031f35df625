#include "cli/command.hpp"
#include "support/test.hpp"

#include <algorithm>
#include <set>

namespace bakestone::test {
namespace {

/// A cube in one of three coats, of which "b/../" is no file's name and "grey" has no texture.
Files yakPack() {
    return {{"pack.mcmeta", R"({"pack": {"pack_format": 46, "description": ""}})"},
            {"assets/t/textures/entity/red.png", pictureFile(Image(64, 64, {255, 0, 0}))},
            {"assets/t/textures/entity/blue.png", pictureFile(Image(64, 64, {0, 0, 255}))},
            {"assets/t/mob_kinds/yak.json", R"({"baby": {}, "variants": ["coat"],
        "values": {"coat": {"choices": ["red", "b/../", "baby", "grey"]}, "size": {"default": 2, "range": [1, 4]}},
        "layers": {"body": {"model": "a",
            "texture": {"by": "coat", "cases": {"b/../": "t:blue", "baby": "t:blue"}, "default": "t:{coat}"}}},
        "models": {"a": {"parts": {"body": {"cubes": [{"uv": [0, 0], "from": [-4, 16, -4], "size": [8, 8, 8]}]}}}}})"}};
}

std::set<std::string> namesIn(const std::filesystem::path& folder) {
    std::set<std::string> names;
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
        names.insert(file.path().filename().string());
    }
    return names;
}

} // namespace

TEST_CASE("NBT and --query pick the same look") {
    Command command;
    REQUIRE(command.run("render 'entity:sheep{Color:14}' --size 32 -o saved.png") == 0);
    CHECK(command.err.empty());
    REQUIRE(command.run("render 'entity:sheep{Color:11}' --query color=red --size 32 -o told.png") == 0);
    const Image saved = command.picture("saved.png");
    CHECK((saved == command.picture("told.png")));
    CHECK(std::ranges::count_if(saved.pixels(), [](Color pixel) { return pixel.r > 2 * pixel.g; }) > 100);
}

TEST_CASE("A wrong word fails and an unknown value is a warning, each with the choices") {
    Command command;
    CHECK(command.run("dump entity:sheep --query color=grey") == 1);
    CHECK(contains(command.err, "white, orange, magenta"));
    CHECK(contains(command.err, "did you mean gray?"));
    CHECK(command.run("dump entity:sheep --query colour=red") == 0);
    CHECK(contains(command.err, "sheared"));
    CHECK(contains(command.err, "did you mean color?"));
    CHECK(std::ranges::count(command.err, '\n') == 1);
}

TEST_CASE("--walk-position is the limb swing at the moment shown") {
    Command command;
    REQUIRE(command.run("dump entity:cow --walk 0.5 --walk-position 2 --tick 77") == 0);
    CHECK(command.err.empty());
    // The leg turns about x by 1.4 x 0.5 x cos(0.6662 x 2) = 0.1653, whose sine is 0.1646.
    CHECK(command.jsonLines()[0]["parts"]["right_hind_leg"][6].toFloat().value() ==
          Approx(0.1646).margin(1e-3));
    REQUIRE(command.run("dump entity:cow --walk-position 2") == 0);
    CHECK(contains(command.err, "--walk-position means nothing"));
}

TEST_CASE("info lists a mob's values and variants") {
    Command command;
    command.folder.writeFolder("p", yakPack());
    REQUIRE(command.run("info entity:t:yak --pack p") == 0);
    CHECK(contains(command.out, "red, b/../, baby, grey"));
    REQUIRE(command.run("info entity:t:yak --pack p --json") == 0);
    const JsonValue info = command.jsonLines().at(0);
    CHECK(info["baby"].toBool() == true);
    CHECK(info["values"][0]["default"].scalarText() == "red");
    CHECK(info["values"][1]["max"].toFloat() == 4.0F);
    CHECK(info["variants"].children().size() == 4);
    CHECK(info["variants"][3]["values"]["coat"].scalarText() == "grey");
    CHECK(command.run("info entity:t:yack --pack p") == 1);
    CHECK(contains(command.err, "did you mean t:yak?"));
}

TEST_CASE("icons --variants gives each variant and baby that has a texture a file of its own") {
    Command command;
    command.folder.writeFolder("p", yakPack());
    REQUIRE(command.run("icons --pack p --namespace t --variants --size 8 -o out") == 0);
    CHECK(namesIn(command.folder.path() / "out/t/entity") ==
          std::set<std::string>{"yak.png", "yak.baby.png", "yak.b____.png", "yak.b____.baby.png",
                                "yak.baby.2.png", "yak.baby.baby.png"});
    CHECK(command.picture("out/t/entity/yak.baby.png").at(4, 4).b == 0);
    CHECK(command.picture("out/t/entity/yak.baby.2.png").at(4, 4).r == 0);
    CHECK(contains(command.err, "no icon for 2 variants"));
}

TEST_CASE("icons leaves out mobs that would be plain, in one line, unless they are named") {
    Command command;
    REQUIRE(command.run("icons --only entity --name 'w*,ghast' --query colr=red --size 8 -o out") == 0);
    CHECK(namesIn(command.folder.path() / "out/minecraft/entity") ==
          std::set<std::string>{"ghast.png", "witch.png", "wolf.png"});
    CHECK(contains(command.err, "wandering_trader, warden"));
    CHECK(contains(command.err, "ghast is drawn plain"));
    CHECK(contains(command.err, "--query colr means nothing"));
    CHECK(std::ranges::count(command.err, '\n') == 3);
}

TEST_CASE("check reports the faults of a pack's kinds") {
    Command command;
    Files files = yakPack();
    files["assets/t/mob_kinds/ox.json"] = "{\"parent\": \"cow\",\n\"gait\": \"quadraped\"}";
    files["assets/minecraft/mob_kinds/pig.json"] = "{\"parent\": \"pig\",\n\n\"shadw\": 1}";
    command.folder.writeFolder("p", files);
    CHECK(command.run("check p") == 1);
    CHECK(contains(command.out, "ox.json:2: error: there is no gait \"quadraped\"; did you mean quadruped?"));
    CHECK(contains(command.out, "pig.json:3: warning:"));
    CHECK(contains(command.out, "yak.json:4: error: no pack has the texture t:entity/grey"));
}

TEST_CASE("A player wears a cape and elytra, and a pig a saddle") {
    Command command;
    const std::string picture = pictureFile(Image(64, 32, kWhite));
    command.folder.writeFolder("p", {{"pack.mcmeta", "{}"},
                                     {"cape.png", picture},
                                     {"odd.png", pictureFile(Image(5, 5, kWhite))},
                                     {"assets/minecraft/textures/entity/elytra.png", picture},
                                     {"assets/minecraft/textures/entity/pig/pig_saddle.png", picture}});
    // A flag that adds nothing to the picture would be a warning.
    for (const std::string job : {"player --cape p/cape.png", "player --wear elytra", "pig --wear saddle"}) {
        CHECK(command.run("dump --pack p entity:" + job) == 0);
        CHECK(command.err == "");
    }
    CHECK(command.run("dump entity:pig --cape p/cape.png") == 0);
    CHECK(contains(command.err, "--cape means nothing"));
    CHECK(command.run("dump entity:player --cape p/odd.png") == 1);
    CHECK(command.err.starts_with("p/odd.png: error:"));
}

} // namespace bakestone::test
