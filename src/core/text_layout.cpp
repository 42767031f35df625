#include "core/text_layout.hpp"

#include <algorithm>

namespace bakestone {
namespace {

constexpr Glyph kLineBreakGlyph;

struct LineEnd {
    std::size_t length = 0;
    bool dropsNext = false; ///< A newline or a space, which is in neither line.
};

LineEnd endOfLine(std::span<const TextLayout::Letter> letters, std::optional<float> wrapWidth) {
    std::optional<std::size_t> lastSpace;
    float advance = 0.0F;
    bool hasWidth = false; // A line takes one glyph, however wide.
    for (std::size_t i = 0; i < letters.size(); ++i) {
        if (letters[i].character == U'\n') {
            return {i, true};
        }
        if (letters[i].character == U' ') {
            lastSpace = i;
        }
        advance += letters[i].advance();
        if (hasWidth && wrapWidth && advance > *wrapWidth) {
            return {lastSpace.value_or(i), lastSpace.has_value()};
        }
        hasWidth = hasWidth || letters[i].advance() != 0.0F;
    }
    return {letters.size(), false};
}

} // namespace

void TextLayout::set(const Typeface& face, std::string_view text, std::optional<float> wrapWidth) {
    letters_.clear();
    append(face, text, nullptr);
    breakLines(wrapWidth);
}

void TextLayout::set(const Typeface& face, const StyledText& text, std::optional<float> wrapWidth) {
    letters_.clear();
    for (const TextRun& run : text.runs) {
        if (!run.picture.empty()) {
            letters_.push_back(
                {.glyph = &face.picture(run.picture), .run = &run, .emphasis = Emphasis::of(run.format)});
        }
        if (!run.text.empty()) {
            append(run.format.font.empty() ? face : face.sibling(run.format.font), run.text, &run);
        }
    }
    breakLines(wrapWidth);
}

float TextLayout::width() const {
    float widest = 0.0F;
    for (const Line& line : lines_) {
        widest = std::max(widest, line.width());
    }
    return widest;
}

void TextLayout::append(const Typeface& face, std::string_view text, const TextRun* run) {
    const Emphasis initial = run != nullptr ? Emphasis::of(run->format) : Emphasis();
    forEachCharacter(text, initial, [&](char32_t character, const Emphasis& emphasis) {
        if (character != U'\r') {
            const Glyph* glyph = character == U'\n' ? &kLineBreakGlyph : &face.glyph(character);
            if (glyph->missing) {
                face.reportMissing(character);
            }
            letters_.push_back({character, glyph, &face, run, emphasis});
        }
    });
}

void TextLayout::breakLines(std::optional<float> wrapWidth) {
    lines_.clear();
    for (std::span<const Letter> rest = letters_; !rest.empty();) {
        const LineEnd end = endOfLine(rest, wrapWidth);
        Line& line = lines_.emplace_back(Line{rest.first(end.length)});
        for (const Letter& letter : line.letters) {
            line.advance += letter.advance();
        }
        rest = rest.subspan(end.length + (end.dropsNext ? 1 : 0));
    }
    if (wrapWidth && !letters_.empty() && letters_.back().character == U'\n') {
        lines_.emplace_back();
    }
}

} // namespace bakestone
