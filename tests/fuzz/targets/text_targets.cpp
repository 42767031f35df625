#include "block/assets_data.hpp"
#include "core/text.hpp"
#include "data/decode_text.hpp"
#include "fuzz/targets/targets.hpp"

#include <bakestone/core/executor.hpp>
#include <bakestone/text/pack_font.hpp>
#include <bakestone/text/text_reader.hpp>

namespace bakestone::fuzz {
namespace {

/// True if a glyph of a page was drawn.
bool drawText(const Font& font, const StyledText& text) {
    DrawList list;
    font.addText(list, text, glm::mat4(1.0F), {.shadow = true, .wrapWidth = 40.0F});
    expect(font.advance(text) >= 0, "a width is not negative");
    expect(font.wrap(text, 20.0F).size() <= text.plainWithCodes().size() + text.runs.size() + 1,
           "a line takes a character");
    bool textured = false;
    for (const Batch& batch : list.batches()) {
        textured |= static_cast<bool>(batch.material.texture);
        for (const QuadVertices& quad : batch.quads) {
            expectFinite(quad);
        }
    }
    return textured;
}

bool drawWithFontOf(std::map<std::string, std::string> files) {
    ThreadPool inlinePool(0);
    const auto opened = OpenPacks::open({PackSource::fromMemory("p", std::move(files))}, {.limits = kLimits});
    if (!opened) {
        return false;
    }
    // Decoding the built-in art would take nearly all of the time.
    (*opened)->packs.remove([](const PackEntry& entry) { return entry.isBuiltin(); });
    const Result<Assets> assets = wholeAssetsOf(*opened, &inlinePool);
    if (!assets) {
        return false;
    }
    const auto text =
        readJsonText(R"({"translate":"k","fallback":"%s","with":["AB é一§kA"]})", Language(*assets), kLimits);
    return text && drawText(packFont(*assets, "t:a"), *text);
}

} // namespace

bool runText(std::string_view input) {
    static const Font kFont(Texture(Image(16, 6, kWhite)));
    const Result<Nbt> tag = Nbt::fromSnbt(input, kLimits);
    bool drawn = false;
    for (const Result<StyledText>& text :
         {readJsonText(input, {}, kLimits), readText(tag.value_or(Nbt()), {}, kLimits)}) {
        if (text) {
            const std::string plain = '"' + text->plainWithCodes();
            expect(plain.size() <= kLimits.textBytes + 1, "text keeps to its limit");
            expect(decodeText(asBytes(plain)) == plain, "text is valid UTF-8");
            drawn |= drawText(kFont, *text);
        }
    }
    return drawn;
}

bool runFont(std::string_view input) {
    return drawWithFontOf(filesOf(input));
}

bool runGlyphs(std::string_view input) {
    return drawWithFontOf({{"assets/t/font/f", std::string(input)},
                           {"assets/t/font/a.json", R"({"providers": [{"type": "ttf", "file": "t:f"},
                                                        {"type": "unihex", "hex_file": "t:font/f"}]})"}});
}

} // namespace bakestone::fuzz
