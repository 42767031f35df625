// What a newcomer meets first: help, slips of the keyboard, and --pack vanilla.

#include "cli/command.hpp"
#include "cli/installed_game.hpp"
#include "support/test.hpp"

#include <fmt/format.h>

using namespace bakestone;
using test::contains;

TEST_CASE("Every command's help has an example of it") {
    const std::string name = GENERATE("render", "icons", "check", "info", "dump", "export");
    test::Command command;
    REQUIRE(command.run(name + " --help") == 0);
    CHECK(contains(command.out, "Examples:\n  bakestone " + name));
    const std::string help = command.out;
    REQUIRE(command.run("help " + name) == 0);
    CHECK(command.out == help);
}

TEST_CASE("The version is a result, and no arguments are wrong usage") {
    test::Command command;
    CHECK(command.run("--version") == 0);
    CHECK(command.out.starts_with("bakestone "));
    CHECK(command.run("") == 2);
    CHECK(contains(command.err, "Examples:"));
}

TEST_CASE("A near miss of any kind of name is answered with the name") {
    const auto [arguments, code, meant] = GENERATE(table<std::string, int, std::string>({
        {"rendr demo -o a.png", 2, "render"},
        {"render demo --sise 64 -o a.png", 2, "--size"},
        {"render demo --ouput=a.png", 2, "--output"},
        {"render demo --view isometrc -o a.png", 2, "isometric"},
        {"icons --only items -o icons", 2, "item"},
        {"icons --namespace minecarft -o icons", 1, "minecraft"},
        {"dump witch", 1, "entity:witch"},
        {"dump mob:witch", 1, "entity:witch"},
        {"dump creper", 1, "entity:creeper"},
        {"dump dmo", 1, "demo"},
        {"dump block:oak_stairs[facing=esat]", 0, "east"},
        {"dump block:oak_stairs[facng=east]", 0, "facing"},
        {"dump entity:witch --hold block:stonee", 1, "minecraft:stone"},
        {"dump entity:zombie --wear irn_helmet", 1, "minecraft:iron_helmet"},
        {"dump art/huose.schem", 1, "art/house.schem"},
        {"dump block:stone --pack vanila", 1, "vanilla"},
        {"check my_pak", 1, "my_pack"},
    }));
    test::Command command;
    command.folder.write("art/house.schem", "");
    command.folder.write("my_pack/pack.mcmeta", "{}");
    CHECK(command.run(arguments) == code);
    CHECK(contains(command.err + command.out, "did you mean " + meant + '?'));
}

TEST_CASE("The newest client jar is found by its number") {
    test::TempDir game;
    for (const std::string version : {"1.9", "1.21.11-pre1", "1.21.11", "1.21.2", "24w14a", "99.1-forge"}) {
        game.write(fmt::format("versions/{0}/{0}.jar", version), "jar");
    }
    game.write("versions/99.1-forge/99.1-forge.json", R"({"inheritsFrom": "1.9"})");
    game.write("versions/99.2/99.2.json", "{}");
    game.write("versions/99.3/99.3.jar", "");
    const std::vector folders = {game.path() / "nowhere", game.path()};
    CHECK(cli::findClientJar(folders).value().filename() == "1.21.11.jar");
    CHECK(cli::findClientJar(folders, "1.9").value().filename() == "1.9.jar");
    CHECK(contains(cli::findClientJar(folders, "1.8").error().message, "1.21.11, 1.21.11-pre1, 1.21.2, 1.9"));

    game.write("libraries/com/mojang/minecraft/26.2/minecraft-26.2-client.jar", "jar");
    CHECK(cli::findClientJar(folders).value().filename() == "minecraft-26.2-client.jar");
}

TEST_CASE("Dates place a snapshot among the releases") {
    test::TempDir game;
    game.writeFolder("versions/1.20.4", {{"1.20.4.jar", "jar"},
                                         {"1.20.4.json", R"({"releaseTime": "2023-12-07T12:00:00+00:00"})"}});
    game.writeFolder("versions/24w14a", {{"24w14a.jar", "jar"},
                                         {"24w14a.json", R"({"releaseTime": "2024-04-03T12:00:00+00:00"})"}});
    CHECK(cli::findClientJar({game.path()}).value().filename() == "24w14a.jar");
}

TEST_CASE("--pack vanilla reads the game from each system's usual place") {
    const std::string place =
        GENERATE("home/.minecraft", "home/Library/Application Support/minecraft", "roaming/.minecraft");
    test::Command command;
    command.variables = "HOME=home APPDATA=roaming XDG_DATA_HOME=";
    CHECK(command.run("dump block:only_here --pack vanilla") == 1);
    CHECK(contains(command.err, "no installed game"));
    CHECK(contains(command.err, place));

    std::filesystem::create_directories(command.folder.path() / place / "versions/1.21");
    command.folder.writeZip(
        place + "/versions/1.21/1.21.jar",
        {{"assets/minecraft/blockstates/only_here.json", R"({"variants": {"": {"model": "block/stone"}}})"}});
    CHECK(command.run("dump block:only_here --pack vanilla") == 0);
    CHECK(command.run("dump block:only_here --pack vanilla:1.21") == 0);
    CHECK(command.run("dump block:only_here --pack vanilla:1.20") == 1);
}
