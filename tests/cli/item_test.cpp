#include "cli/command.hpp"
#include "support/test.hpp"

namespace bakestone::test {
namespace {

Files rubyStickPack() {
    return {{"assets/t/textures/item/ruby.png", pictureFile(Image(16, 16, {255, 0, 0}))},
            {"assets/t/models/item/ruby.json",
             R"({"parent": "item/generated", "textures": {"layer0": "t:item/ruby"}})"},
            {"assets/minecraft/items/stick.json",
             R"({"model": {"type": "range_dispatch", "property": "custom_model_data",
                 "entries": [{"threshold": 7, "model": {"type": "model", "model": "t:item/ruby"}}],
                 "fallback": {"type": "model", "model": "item/stick"}}})"}};
}

} // namespace

TEST_CASE("An item's components choose its model, in dump and in icons") {
    Command command;
    command.folder.writeFolder("p", rubyStickPack());
    REQUIRE(command.run("dump - --pack p", "item:stick[custom_model_data=7]\nitem:stick{CustomModelData:7}\n"
                                           "item:stick[custom_model_data=6]\n") == 0);
    std::string textures;
    for (const JsonValue& line : command.jsonLines()) {
        textures += line["quads"][0]["texture"].scalarText() + ' ';
    }
    CHECK(textures == "t:item/ruby t:item/ruby minecraft:item/stick ");

    REQUIRE(command.run("icons --pack p --name stick --variants --size 16 -o out") == 0);
    CHECK_FALSE(contains(command.err, "--variants"));
    CHECK(command.picture("out/minecraft/item/stick.7.png").at(0, 0) == Color{255, 0, 0});
    CHECK(command.picture("out/minecraft/item/stick.png").at(0, 0).a == 0);
}

TEST_CASE("The game's own pack does not hide a pack's custom models", "[corpus]") {
    Command command;
    command.folder.writeFolder("p", rubyStickPack());
    REQUIRE(command.run("dump 'item:stick[custom_model_data=7]' --pack p --pack " +
                        corpusArgument("packs/vanilla-1.21.11.zip")) == 0);
    CHECK(contains(command.out, "t:item/ruby"));
}

TEST_CASE("What is held and worn takes components, and their mistakes are named") {
    Command command;
    CHECK(command.run("dump entity:zombie --hold 'item:potion[potion_contents=luck]' "
                      "--wear 'stick[equippable={slot:feet,asset_id:iron}]'") == 0);
    CHECK(command.err.empty());
    CHECK(command.run("dump entity:zombie --wear 'iron_boots[trin={}]'") == 1);
    CHECK(contains(command.err, "did you mean trim?"));
    CHECK(command.run("dump 'item:stick[damage=1'") == 1);
    CHECK(contains(command.err, "column 20"));
}

TEST_CASE("--skins gives a mannequin its skin") {
    Command command;
    command.folder.writeFolder("skins", {{"Sam.png", pictureFile(Image(64, 64, {0, 255, 0}))}});
    REQUIRE(command.run("render 'entity:mannequin{profile:Sam}' --skins skins --size 32 -o a.png") == 0);
    CHECK(command.picture("a.png").at(16, 16).r == 0);
    CHECK(command.picture("a.png").at(16, 16).g > 80);
    CHECK(command.run("dump entity:mannequin --skins absent") == 1);
}

} // namespace bakestone::test
