#include "support/files.hpp"
#include "support/test.hpp"

#include <bakestone/block/assets.hpp>
#include <bakestone/block/hud_items.hpp>
#include <bakestone/text/pack_font.hpp>
#include <bakestone/text/text_reader.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace bakestone::test {
namespace {

std::string fontFile(std::string_view providers) {
    return fmt::format(R"({{"providers": [{}]}})", providers);
}

Assets fontAssets(const Files& low, const Files& high = {{"assets/t/unused.txt", ""}}) {
    return Assets::load({PackSource::fromMemory("low", low), PackSource::fromMemory("high", high)}).value();
}

int advanceOf(const Font& font, std::string_view text) {
    return font.advance(StyledText(text));
}

DrawList drawn(const Font& font, std::string_view text) {
    DrawList list;
    font.addText(list, text, glm::mat4(1.0F));
    return list;
}

/// Left, top, right and bottom, with y down.
glm::dvec4 edgesOf(const Font& font, std::string_view text) {
    const WorldBox box = drawn(font, text).bounds();
    return {box.min.x, -box.max.y, box.max.x, -box.min.y};
}

/// The first glyph's pixels on its page.
Image pixelsOf(const Font& font, std::string_view text) {
    const DrawList list = drawn(font, text);
    REQUIRE_FALSE(list.batches().empty());
    const Image& page = list.batches()[0].material.texture.image();
    const std::array<Vertex, 4> corners = unpackQuad(list.batches()[0].quads[0]);
    const glm::ivec2 from(corners[0].uv * glm::vec2(page.size()));
    const glm::ivec2 size = glm::ivec2(corners[2].uv * glm::vec2(page.size())) + 1 - from;
    return page.cropped({from.x, from.y, size.x, size.y});
}

std::string twoByteCharacter(unsigned code) {
    return {static_cast<char>(0xC0 | code >> 6U), static_cast<char>(0x80 | (code & 63U))};
}

TEST_CASE("Our font has Latin with accents, Greek and Cyrillic, and is the default with no pack") {
    const Assets assets = Assets::load().value();
    const Font font = packFont(assets);
    std::string all;
    for (const auto& [first, last] :
         {std::pair(0xA1U, 0xA6U), {0xA8, 0x17F}, {0x38E, 0x3A1}, {0x3A3, 0x3CE}, {0x400, 0x45F}}) {
        for (unsigned code = first; code <= last; ++code) {
            all += twoByteCharacter(code);
        }
    }
    const DrawList list = drawn(font, all);
    REQUIRE(list.batches().size() == 1);
    CHECK(list.batches()[0].quads.size() == all.size() / 2);
    CHECK(edgesOf(font, "É") == glm::dvec4(0, -3, 5, 9));
    const std::string_view ascii = "The quick fox: 0-9 {~}";
    CHECK(builtinFont(assets).measure(ascii) == Font(assets.texture("bakestone:font/ascii")).measure(ascii));
    CHECK(report(assets.diagnostics()) == "");

    CHECK(advanceOf(font, "一二一") == 18);
    CHECK(edgesOf(font, "一") == glm::dvec4(0, 0, 5, 8));
    CHECK(report(assets.diagnostics()).ends_with("a pack with Unifont (2 times)\n"));
}

TEST_CASE("Fonts are joined across packs, and the first provider of a character wins") {
    Image sheet(32, 16);
    sheet.at(4, 3) = kWhite;
    sheet.at(16 + 15, 0) = kWhite;
    const Assets assets = fontAssets(
        {{"assets/t/textures/s.png", pictureFile(sheet)}, {"assets/minecraft/font/default.json", fontFile(R"(
            {"type": "space", "advances": {"a": 50}, "filter": {"uniform": true}},
            {"type": "bitmap", "file": "t:s.png", "ascent": 5, "chars": ["ab"]},
            {"type": "bitmap", "file": "t:s.png", "height": -8, "ascent": -32768, "chars": ["\u0000c"]},
            {"type": "bitmap", "file": "t:absent.png", "ascent": 5, "chars": ["z"]})")}},
        {{"assets/minecraft/font/default.json", fontFile(R"({"type": "reference", "id": "t:gaps"})")},
         {"assets/t/font/gaps.json", fontFile(R"({"type": "space", "advances": {"b": 20.5, "-": -2}})")}});
    const Font font = packFont(assets);
    CHECK(advanceOf(font, "a") == 4); // 5 columns at half size: int(0.5 + 2.5) + 1.
    CHECK(edgesOf(font, "a") == glm::dvec4(0, 2, 2.5, 10));
    CHECK(advanceOf(font, "b-") == 19);
    CHECK(advanceOf(font, "bbc") == 35); // int(0.5 - 8) + 1 is -6.
    CHECK(drawn(font, "bc").batches().empty());
    CHECK(advanceOf(font, "E") == 6);
    CHECK(font.advance(
              readJsonText(R"(["a", {"text": "b", "font": "t:gaps"}, {"sprite": "t:s"}])").value()) == 33);
    CHECK(report(assets.diagnostics()) == "");
    CHECK(advanceOf(font, "z") == 5); // Only now is its picture missed, and ours stands in.
    CHECK(contains(report(assets.diagnostics()),
                   "default.json:5: error: no pack has the file assets/t/textures/absent.png"));
}

TEST_CASE("Font references are bounded, and a bad provider costs only itself") {
    Files files = {{"assets/t/font/a.json", fontFile(R"({"type": "reference", "id": "t:a"},
        {"type": "bitmap", "file": "t:s.png", "chars": ["ab", "c"]}, {"type": "ttf", "file": "t:a.json"},
        {"type": "unihex", "hex_file": "t:font/a.json"}, {"type": "reference", "id": "t:0"},
        {"type": "space", "advances": {"a": 9}})")}};
    for (int i = 0; i < 70; ++i) { // Each names the next twice.
        files[fmt::format("assets/t/font/{}.json", i)] = fontFile(fmt::format(
            R"({{"type": "reference", "id": "t:{0}"}}, {{"type": "reference", "id": "t:{0}"}})", i + 1));
    }
    const Assets assets = fontAssets(files);
    CHECK(advanceOf(packFont(assets, "t:a"), "a") == 9);
    CHECK(advanceOf(packFont(assets, "t:typo"), "E") == 6);
    for (const char* fault :
         {"a cycle", "equal length", "no TrueType font", "zip", "Limits::textDepth", "t:typo"}) {
        CHECK(contains(report(assets.diagnostics()), fault));
    }
}

TEST_CASE("Unihex glyphs are trimmed, halved, and share a page") {
    std::string lines =
        "0041:" + std::string(30, '0') + "1C\r\nnonsense\n0042:" + std::string(32, '1') + '\n';
    for (int code = 0x4E00; code < 0x5000; ++code) {
        lines += fmt::format("{:04X}:8001{}\n", code, std::string(60, '0'));
    }
    TempDir folder;
    const Assets assets = fontAssets(
        {{"assets/t/font/h.zip", readText(folder.writeZip("h.zip", {{"a.hex", lines}, {"LICENSE", "x"}}))},
         {"assets/t/font/a.json", fontFile(R"({"type": "unihex", "hex_file": "t:font/h.zip",
             "size_overrides": [{"from": "B", "to": "C", "left": 0, "right": 15}]})")}});
    const Font font = packFont(assets, "t:a");
    CHECK(advanceOf(font, "A") == 2);
    Image bar(3, 16);
    bar.paste(Image(3, 1, kWhite), 0, 15);
    CHECK(pixelsOf(font, "A") == bar);
    CHECK(advanceOf(font, "B") == 9);
    CHECK(edgesOf(font, "B") == glm::dvec4(0, 0, 4, 8));
    CHECK(edgesOf(font, "§l\u4FFF") == glm::dvec4(0, 0, 8.5, 8));
    CHECK(pixelsOf(font, "\u4FFF").at(15, 0) == kWhite);
    CHECK(drawn(font, "A\u4E00\u4FFF").batches().size() == 1);
    CHECK(contains(report(assets.diagnostics()), "h.zip/a.hex:2: error"));
}

TEST_CASE("A TrueType glyph is measured in the font's pixels, however it is oversampled") {
    // Its A is a rectangle from (1, 0) to (5, 6) that advances by 6, in eighths of the size.
    const Assets assets = fontAssets(
        {{"assets/t/font/f.ttf", readText(sourceDir() / "tests/fuzz/seeds/glyphs/shapes.ttf")},
         {"assets/t/font/a.json", fontFile(R"({"type": "ttf", "file": "t:f.ttf", "size": 8, "oversample": 4,
             "shift": [0.5, 1], "skip": "B"}, {"type": "space", "advances": {"B": 1, "C": 2}})")}});
    const Font font = packFont(assets, "t:a");
    CHECK(advanceOf(font, "ABC") == 9);
    CHECK(edgesOf(font, "A") == glm::dvec4(1.5, 2, 5.5, 8));
    CHECK(pixelsOf(font, "A") == Image(16, 24, kWhite));
    CHECK(report(assets.diagnostics()) == "");
}

TEST_CASE("The game's font has the game's advances", "[corpus]") {
    const Assets assets =
        Assets::load({corpus("packs/vanilla-26.2-text.zip"), corpus("packs/unifont-sample.zip")}).value();
    const Font font = packFont(assets);
    for (char c = ' '; c <= '~'; ++c) {
        int expected = 6;
        for (const auto& [characters, advance] :
             {std::pair("!',.:;i|", 2), {"l`", 3}, {" \"()*I[]t{}", 4}, {"<>fk", 5}, {"@~", 7}}) {
            expected = contains(characters, {&c, 1}) ? advance : expected;
        }
        CHECK(advanceOf(font, {&c, 1}) == expected);
    }
    CHECK(advanceOf(font, "开始游戏") == 36);
    CHECK(readJsonText(R"({"translate": "block.minecraft.stone"})", Language(assets)).value().plain() ==
          "Stone");
    CHECK(report(assets.diagnostics()) == "");
}

} // namespace
} // namespace bakestone::test
