// What a build holds besides blocks, through each command.

#include "cli/command.hpp"
#include "core/text.hpp"
#include "support/test.hpp"

#include <bakestone/data/nbt.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace bakestone::test {
namespace {

constexpr std::string_view kStoneAndSign = R"({pos:[0,0,0],state:1},{pos:[1,0,0],state:1},
    {pos:[0,1,0],state:2,nbt:{id:"sign",front_text:{messages:["§aHi",{text:"a",extra:["b"]},"",""]},
                                        back_text:{messages:["","","","back"]}}})";

/// Each block's state is 0 for air, 1 for stone and 2 for a sign.
void writeStructure(Command& command, std::string_view blocks, std::string_view entities) {
    const Nbt root = Nbt::fromSnbt(fmt::format(R"({{DataVersion:4903,size:[4,4,4],blocks:[{}],entities:[{}],
        palette:[{{Name:"air"}},{{Name:"stone"}},{{Name:"oak_sign",Properties:{{rotation:"0"}}}}]}})",
                                               blocks, entities))
                         .value();
    command.folder.write("a.nbt", std::string("\x0a\0\0", 3) + std::string(asText(root.encoded())));
}

std::string savedAt(std::string_view place, std::string_view tags) {
    return fmt::format("{{pos:[{}],nbt:{{{}}}}},", place, tags);
}

Image rendered(Command& command, const std::string& arguments) {
    REQUIRE(command.run("render --size 48 -o a.png " + arguments) == 0);
    return command.picture("a.png");
}

std::map<std::string, int> countsIn(const JsonValue& object) {
    std::map<std::string, int> counts;
    for (const JsonValue& entry : object.children()) {
        counts[std::string(entry.key())] = entry.toInt().value_or(-1);
    }
    return counts;
}

std::vector<std::string> textsIn(const JsonValue& array) {
    std::vector<std::string> texts;
    texts.reserve(array.children().size());
    for (const JsonValue& entry : array.children()) {
        texts.emplace_back(entry.scalarText());
    }
    return texts;
}

void checkPlace(const JsonValue& place, const JsonValue& expected) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
        CHECK(place[axis].toDouble().value_or(1e9) ==
              Approx(expected[axis].toDouble().value_or(0.0)).epsilon(0).margin(1e-4));
    }
}

bool hasText(const JsonValue& lines) {
    return std::ranges::any_of(lines.children(),
                               [](const JsonValue& line) { return !trim(line.scalarText()).empty(); });
}

void checkDump(const JsonValue& dump, const JsonValue& expected) {
    const auto signs = dump["signs"].children();
    CHECK(std::ranges::count_if(signs, [](const JsonValue& sign) {
              return hasText(sign["front"]) || hasText(sign["back"]);
          }) == expected["details"]["signsWithText"].toInt().value_or(0));
    if (const JsonValue first = expected["firstSign"]) {
        const auto sign = std::ranges::find_if(signs, [](const JsonValue& s) { return hasText(s["front"]); });
        REQUIRE((sign != signs.end()));
        checkPlace((*sign)["pos"], first["pos"]);
        CHECK(textsIn((*sign)["front"]) == textsIn(first["lines"]));
    }
    const auto entities = dump["entities"].children();
    for (const JsonValue& place : expected["firstEntityAt"].children()) {
        const auto entity =
            std::ranges::find(entities, place.key(), [](const JsonValue& e) { return e["id"].scalarText(); });
        REQUIRE((entity != entities.end()));
        checkPlace((*entity)["pos"], place);
    }
}

} // namespace

TEST_CASE("info counts materials, entities without their passengers, and what is not drawn") {
    Command command;
    writeStructure(command, kStoneAndSign,
                   savedAt("2.5,0.0,2.5", "id:pig,Passengers:[{id:witch}]") +
                       savedAt("0.5,0.0,2.5", "id:pig") + savedAt("1.0,0.0,1.0", "id:'t:ghost'") +
                       savedAt("1.0,0.0,1.0", "id:marker"));
    REQUIRE(command.run("info --json a.nbt") == 0);
    const JsonValue info = command.jsonLines().at(0);
    using Counts = std::map<std::string, int>;
    CHECK(countsIn(info["materials"]) == Counts{{"minecraft:oak_sign", 1}, {"minecraft:stone", 2}});
    CHECK(countsIn(info["entities"]) ==
          Counts{{"minecraft:marker", 1}, {"minecraft:pig", 2}, {"t:ghost", 1}});
    CHECK(countsIn(info["undrawn"]) == Counts{{"t:ghost", 1}});
    CHECK(contains(command.err, "t:ghost"));

    REQUIRE(command.run("info a.nbt --crop 0,0,0,0,3,3") == 0);
    CHECK(contains(command.out, "entities  1\n        1 minecraft:pig\n"));
}

TEST_CASE("dump gives signs as plain text, and entities where they stand") {
    Command command;
    writeStructure(command, kStoneAndSign, savedAt("2.5,0.0,20000000.03125", "id:pig"));
    REQUIRE(command.run("dump a.nbt") == 0);
    CHECK(command.out == R"({"subject":"a.nbt","signs":[{"pos":[0,1,0],"front":["\u00a7aHi","ab","",""],)"
                         R"("back":["","","","back"]}],)"
                         R"("entities":[{"id":"minecraft:pig","pos":[2.5,0.0,20000000.03125]}]})"
                         "\n");
    REQUIRE(command.run("dump - --crop 1,0,0,3,3,3", "a.nbt\n") == 0);
    CHECK(command.out == "{\"subject\":\"a.nbt\",\"signs\":[],\"entities\":[]}\n");
}

TEST_CASE("What is written on a sign cannot break JSON or steer a terminal") {
    Command command;
    // An escape sequence, a right-to-left override, Java's NUL and a lone surrogate, and a line that is no
    // text.
    writeStructure(command, R"({pos:[0,0,0],state:2,nbt:{id:"sign",front_text:{color:"\x1b[2J",
        messages:["\x1b[2J\n\"}\\","\u202eab\x9b","@@@@@",{extra:5}]}}})",
                   savedAt("0.0,0.0,0.0", R"(id:"\x1b[2J")"));
    std::string file = readText(command.folder.path() / "a.nbt");
    command.folder.write("a.nbt", file.replace(file.find("@@@@@"), 5, "\xC0\x80\xED\xA0\x80"));

    for (const char* job : {"info a.nbt", "info a.nbt --json", "dump a.nbt"}) {
        REQUIRE(command.run(job) == 0);
        CHECK(std::ranges::all_of(command.out + command.err,
                                  [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); }));
    }
    const std::vector<std::string> lines = textsIn(command.jsonLines().at(0)["signs"][0]["front"]);
    CHECK(lines == std::vector<std::string>{"\x1b[2J\n\"}\\",
                                            "\xE2\x80\xAE"
                                            "ab\xC2\x9B",
                                            std::string("\0\xEF\xBF\xBD", 4), ""});
    CHECK(contains(command.err, "0, 0, 0"));
}

TEST_CASE("Entities show by default, and go with --no-entities or outside the crop") {
    Command command;
    writeStructure(command, kStoneAndSign, "");
    const Image bare = rendered(command, "a.nbt");
    REQUIRE(command.run("export a.nbt -o -") == 0);
    const std::string bareModel = command.out;

    writeStructure(command, kStoneAndSign, savedAt("3.5,0.0,3.5", "id:witch"));
    const Image whole = rendered(command, "a.nbt");
    CHECK(command.err.empty());
    CHECK((whole != bare));
    const PixelRect area = paintedArea(whole);
    CHECK((area.x > 0 && area.y > 0 && area.x + area.width < 48 && area.y + area.height < 48));
    CHECK((rendered(command, "a.nbt --no-entities") == bare));
    CHECK((rendered(command, "a.nbt --crop 0,0,0,2,2,2") == bare));

    REQUIRE(command.run("export a.nbt -o -") == 0);
    CHECK(command.out.size() > bareModel.size());
    REQUIRE(command.run("export a.nbt -o - --no-entities") == 0);
    CHECK((command.out == bareModel));

    writeStructure(command, kStoneAndSign, savedAt("900.5,0.0,3.5", "id:witch"));
    CHECK((rendered(command, "a.nbt") == bare));
    CHECK(contains(command.err, "framed without 1 entity"));
}

TEST_CASE("A build of entities alone draws, with the sprites of the items that they hold") {
    Command command;
    constexpr Color kBlue{0, 0, 255};
    command.folder.writeFolder("p", {{"assets/t/textures/item/gem.png", pictureFile(Image(16, 16, kBlue))},
                                     {"assets/t/models/item/gem.json",
                                      R"({"parent":"item/generated","textures":{"layer0":"t:item/gem"}})"}});
    writeStructure(command, "", savedAt("1.5,1.5,1.03125", "id:item_frame,Facing:3,Item:{id:'t:gem'}"));
    for (const std::string subject : {"a.nbt", "'entity:item_frame{Item:{id:\"t:gem\"}}'"}) {
        const Color middle = rendered(command, subject + " --pack p --yaw 0 --pitch 0").at(24, 24);
        CHECK((middle.r == 0 && middle.b > 100));
    }
    CHECK(command.run("render a.nbt --no-entities -o a.png") == 1);
}

TEST_CASE("What is pasted from a command is drawn from its front, or its slip is named") {
    Command command;
    CHECK(command.run(
              "render 'entity:text_display ~ ~1 ~ {text:Hi,Rotation:[180f,0f]}' --size 32 -o a.png") == 0);
    CHECK(command.run("render 'entity:item_frame{item:{id:apple}}' --size 32 -o a.png") == 0);
    CHECK(contains(command.err, "did you mean Item?"));
    CHECK(command.run("render 'item:/give @p apple' -o a.png") == 1);
    CHECK(contains(command.err, "without the command"));
}

TEST_CASE("dump names a sign whose side is malformed") {
    Command command;
    writeStructure(command, R"({pos:[0,1,0],state:2,nbt:{id:"sign",front_text:{messages:5}}})", "");
    CHECK(command.run("dump a.nbt") == 0);
    CHECK(contains(command.err, "no list of messages"));
}

TEST_CASE("entity: takes what is no mob, old names, passengers and name tags") {
    Command command;
    for (const std::string thing :
         {"painting{variant:kebab}", "text_display{text:Hi}", "tnt{block_state:{Name:stone}}"}) {
        CAPTURE(thing);
        const PixelRect area = paintedArea(rendered(command, "'entity:" + thing + "'"));
        CHECK(std::max(area.width, area.height) > 38);
    }
    CHECK((rendered(command, "'entity:boat{Type:birch}'") == rendered(command, "entity:birch_boat")));

    // A pig is longer than it is high, but not with someone on it. It can still be posed.
    const PixelRect ridden =
        paintedArea(rendered(command, "'entity:pig{Passengers:[{id:witch}]}' --wear saddle"));
    CHECK(ridden.height > ridden.width);
    CHECK(command.err.empty());
    // From the side, a tag that did not turn would be edge-on.
    const std::string named =
        "'entity:witch{CustomName:Griseldaaaaaaaaaaaaaaaaaa,CustomNameVisible:1}' --yaw 90";
    const PixelRect tagged = paintedArea(rendered(command, named));
    CHECK(tagged.width > tagged.height);

    CHECK(command.run("render entity:paintin -o b.png") == 1);
    CHECK(std::ranges::count(command.err, '\n') == 1);
}

TEST_CASE("A lone block shows its book") {
    Command command;
    command.folder.writeFolder("p", {{"assets/minecraft/blockstates/lectern.json",
                                      R"({"variants": {"": {"model": "block/oak_slab"}}})"}});
    CHECK((rendered(command, "'block:lectern[has_book=true]' --pack p") !=
           rendered(command, "'block:lectern[has_book=false]' --pack p")));
}

TEST_CASE("Every scene that opens has the reference's entities and signs, and draws all of them",
          "[corpus]") {
    Diagnostics faults;
    const JsonDocument reference =
        JsonDocument::parse(asBytes(readText(corpus("expected/contents.json"))), "expected", {}, faults)
            .value();
    const std::string packs = " --pack " + corpusArgument("packs/vanilla-26.2.zip");
    int opened = 0;
    for (const JsonValue& expected : reference.root()["files"].children()) {
        const std::string name(expected.key());
        CAPTURE(name);
        Command command;
        if (command.run(fmt::format("info --json {}{}", corpusArgument("scenes/" + name), packs)) == 1) {
            continue;
        }
        ++opened;
        const JsonValue info = command.jsonLines().at(0);
        CHECK(countsIn(info["entities"]) == countsIn(expected["entities"]));
        // Only this one names item models of a pack that the corpus lacks, and it loses only those items.
        const bool lacksPack = name == "world-displays";
        CHECK(contains(command.err, "no pack has the item_model") == lacksPack);
        for (const JsonValue& lost : info["undrawn"].children()) {
            CAPTURE(lost.key());
            CHECK((lacksPack && !info["entities"][lost.key()] && !info["materials"][lost.key()]));
        }
        int blocks = 0;
        for (const auto& material : countsIn(info["materials"])) {
            blocks += material.second;
        }
        CHECK(blocks == expected["nonAirBlocks"].toInt().value_or(info["blocks"].toInt().value_or(-1)));

        REQUIRE(command.run("dump " + corpusArgument("scenes/" + name)) == 0);
        checkDump(command.jsonLines().at(0), expected);
    }
    CHECK(opened == 22);
}

} // namespace bakestone::test
