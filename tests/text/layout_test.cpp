#include "support/test.hpp"

#include <bakestone/core/font.hpp>

namespace bakestone::test {
namespace {

/// Every glyph is a block of 8 by 8 and advances by 9.
const Font& blockFont() {
    static const Font kFont(Texture(Image(16, 6, kWhite)));
    return kFont;
}

std::string wrapped(std::string_view text, float width) {
    std::string joined;
    for (const StyledText& line : blockFont().wrap(StyledText(text), width)) {
        joined += line.plain() + '|';
    }
    return joined;
}

std::vector<std::array<Vertex, 4>> cornersOf(const StyledText& text, const TextStyle& style = {}) {
    DrawList list;
    blockFont().addText(list, text, glm::mat4(1.0F), style);
    std::vector<std::array<Vertex, 4>> quads;
    for (const Batch& batch : list.batches()) {
        std::ranges::transform(batch.quads, std::back_inserter(quads), unpackQuad);
    }
    return quads;
}

TEST_CASE("A line breaks at its last space, or else within the word") {
    CHECK(wrapped("ab cd ef", 45) == "ab cd|ef|");
    CHECK(wrapped("ab cd ef", 44) == "ab|cd|ef|");
    CHECK(wrapped("abcde", 18) == "ab|cd|e|");
    CHECK(wrapped("ab", 0) == "a|b|");
    CHECK(wrapped("a\n\nb\n", 90) == "a||b||");
    CHECK(wrapped("§labc", 27) == "ab|c|");
    CHECK(wrapped("", 90) == "");
    CHECK(blockFont().wrap(StyledText("§cab cd"), 20).back().runs ==
          std::vector<TextRun>{{"cd", {.color = Color{255, 85, 85}}}});
    CHECK(blockFont().measure("ab cd", {.wrapWidth = 20, .lineHeight = 10}) == glm::vec2(17, 20));
    CHECK(blockFont().advance(StyledText("ab")) == 18);
}

TEST_CASE("A colour code ends the other codes, and a reset gives the run's own format") {
    StyledText text;
    text.runs.push_back({"§la§9b§Rc", {.color = Color{1, 2, 3}}});
    const auto quads = cornersOf(text, {.color = {200, 200, 200, 128}});
    REQUIRE(quads.size() == 4);
    CHECK(quads[1][0].position.x == 1);
    CHECK(quads[2][0].position.x == 10);
    CHECK(quads[2][0].color == Color{85, 85, 255, 128});
    CHECK(quads[3][0].color == Color{1, 2, 3, 128});
}

TEST_CASE("Italics lean, and strokes span the advance") {
    const auto quads = cornersOf(StyledText("§o§n§ma"));
    REQUIRE(quads.size() == 3);
    CHECK(quads[0][0].position == glm::vec3(1, 0, 0));
    CHECK(quads[0][1].position == glm::vec3(-1, -8, 0));
    CHECK(quads[1][0].position == glm::vec3(-1, -3.5, 0));
    CHECK(quads[2][2].position == glm::vec3(9, -9, 0));
}

TEST_CASE("Obfuscation changes the glyphs with its seed, and not their places") {
    const auto first = cornersOf(StyledText("§kabc"), {.scramble = 1});
    const auto second = cornersOf(StyledText("§kabc"), {.scramble = 2});
    REQUIRE(second.size() == 3);
    CHECK(first[2][0].position == second[2][0].position);
    CHECK((first[0][0].uv != second[0][0].uv || first[1][0].uv != second[1][0].uv));
}

TEST_CASE("Painted text is one opaque batch, glowing or not, with the outline first") {
    DrawList list;
    const Color rim{9, 9, 9};
    blockFont().addText(list, "a", glm::mat4(1.0F),
                        {.light = kFullBright, .outline = rim, .finish = TextFinish::Painted});
    blockFont().addText(list, "b", glm::mat4(1.0F), {.light = Light{3, 4}, .finish = TextFinish::Painted});
    REQUIRE(list.batches().size() == 1);
    CHECK(list.groups().empty());
    const std::vector<QuadVertices>& quads = list.batches()[0].quads;
    REQUIRE(quads.size() == 10);
    CHECK(unpackQuad(quads[7])[0].color == rim);
    CHECK(unpackQuad(quads[8])[0].light == kFullBright.packed());
    CHECK(unpackQuad(quads[9])[0].light == Light{3, 4}.packed());
}

} // namespace
} // namespace bakestone::test
