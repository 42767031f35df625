#include "data/nbt_builder.hpp"
#include "support/test.hpp"

#include <bakestone/block/assets.hpp>
#include <bakestone/text/text_reader.hpp>

namespace bakestone::test {
namespace {

std::string plainOfJson(std::string_view json, const Language& language = {}, const Limits& limits = {}) {
    const Result<StyledText> text = readJsonText(json, language, limits);
    return text ? text->plain() : "! " + text.error().message;
}

TEST_CASE("A component's children inherit its format, in JSON and in NBT") {
    const std::vector<TextRun> expected = {
        {"a", {.color = Color{255, 85, 85}, .bold = true}},
        {"b", {.color = Color{1, 2, 3}, .font = "alt"}},
        {"c", {.color = Color{1, 2, 3}, .shadowColor = Color{0, 0, 255, 255}, .italic = true, .font = "alt"}},
        {"d", {.color = Color{255, 85, 85}, .bold = true}}};
    CHECK(readJsonText(R"([{"text":"a","color":"red","bold":true}, {"text":"b","bold":false,"color":"#010203",
        "font":"alt","extra":[{"text":"c","italic":true,"shadow_color":[0,0,1,1]}]}, "d"])")
              .value()
              .runs == expected);
    const Nbt tag =
        Nbt::fromSnbt(R"({text:a,color:red,bold:1b,extra:[{text:b,bold:0b,color:"#010203",font:alt,
        extra:[{text:c,italic:true,shadow_color:-16776961}]},d]})")
            .value();
    CHECK(bakestone::readText(tag).value().runs == expected);
}

TEST_CASE("What is not JSON is plain text, and an NBT string is literal") {
    for (const char* line : {"[Shop]", "12.50", "true", "{oops", R"("a" b)", " two  words "}) {
        CHECK(plainOfJson(line) == line);
    }
    CHECK(plainOfJson("null") == "");
    CHECK(plainOfJson(R"("quoted")") == "quoted");
    CHECK(plainOfJson(R"({"selector":"@p","extra":["!"]})") == "!");
    CHECK(bakestone::readText(nbtText(R"({"text":"a"})")).value().plain() == R"({"text":"a"})");
    CHECK(bakestone::readText(Nbt()).value().empty());
    CHECK(contains(plainOfJson(R"({"txet":"a"})"), R"(! a text component has no "text")"));
    CHECK(contains(plainOfJson(R"({"text":"a","extra":"b"})"), "should be a list"));
}

TEST_CASE("Java's UTF-8 becomes the real thing") {
    const auto decoded = [](std::string_view bytes) {
        return bakestone::readText(nbtText(bytes)).value().plain();
    };
    CHECK(decoded("\xED\xA0\xBD\xED\xB8\x80é") == "\U0001F600é");
    CHECK(decoded("a\xC0\x80z") == std::string("a\0z", 3));
    CHECK(decoded("\xED\xA0\xBDx\xFF") == "\uFFFDx\uFFFD");
    CHECK(plainOfJson("\"\xED\xA0\xBD\xED\xB8\x80\"") == "\U0001F600");
}

TEST_CASE("Codes are not characters") {
    const StyledText text("§aGo§Z§l!§");
    CHECK(text.plain() == "Go!");
    CHECK(text.plainWithCodes() == "§aGo§Z§l!§");
    CHECK(StyledText("§a").empty());
}

TEST_CASE("A translation comes from the highest pack, then English, the fallback and the key") {
    const Assets assets =
        Assets::load({PackSource::fromMemory(
                          "low", {{"assets/z/lang/en_us.json", R"({"a":"low","b":"%2$s, %s: 5%%","c":"C"})"},
                                  {"assets/z/lang/de_de.json", R"({"c":"Zeh"})"}}),
                      PackSource::fromMemory("high", {{"assets/m/lang/en_us.json", R"({"a":"high"})"}})})
            .value();
    const Language german(assets, "de_de");
    CHECK(plainOfJson(R"([{"translate":"a"},{"translate":"c"}])", german) == "highZeh");
    CHECK(plainOfJson(R"({"translate":"b","with":[7,{"keybind":"c"}]})", Language(assets)) == "C, 7: 5%");
    CHECK(plainOfJson(R"({"translate":"b","with":[7]})", german) == "%2$s, %s: 5%%");
    CHECK(plainOfJson(R"({"translate":"x","fallback":"<%s>","with":["y"]})", german) == "<y>");
    CHECK(plainOfJson(R"({"translate":"100%"})", german) == "100%");
    CHECK(report(assets.diagnostics()) == "");
    CHECK(Language(assets, "xx").find("a") == "high");
    CHECK(contains(report(assets.diagnostics()), R"(no pack has the language "xx")"));
}

TEST_CASE("A component's size and nesting are bounded") {
    const auto nested = [](std::string_view before, std::string_view core, std::string_view after,
                           int depth) {
        std::string json(core);
        for (int i = 0; i < depth; ++i) {
            json.insert(0, before).append(after);
        }
        return json;
    };
    const std::string_view doubling = R"({"translate":"%1$s%1$s","with":[)";
    CHECK(plainOfJson(nested(doubling, R"("a")", "]}", 3)) == "aaaaaaaa");
    CHECK(contains(plainOfJson(nested(doubling, R"("a")", "]}", 60)), "Limits::textBytes"));
    CHECK(plainOfJson(nested(doubling, R"("")", "]}", 60)) == "");
    CHECK(plainOfJson(nested("[", R"("a")", "]", 64)) == "a");
    CHECK(contains(plainOfJson(nested("[", R"("a")", "]", 65)), "Limits::textDepth"));
    CHECK(contains(plainOfJson(nested("[", R"("a")", "]", 300)), "Limits::jsonDepth"));
    CHECK(contains(plainOfJson("plain", {}, {.textBytes = 4}), "Limits::textBytes"));
}

} // namespace
} // namespace bakestone::test
