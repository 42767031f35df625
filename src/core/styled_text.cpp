#include <bakestone/core/styled_text.hpp>

#include "core/text_codes.hpp"

#include <algorithm>

namespace bakestone {

Emphasis Emphasis::of(const TextFormat& format) {
    return {format.color,      format.bold,          format.italic,
            format.underlined, format.strikethrough, format.obfuscated};
}

void Emphasis::writeTo(TextFormat& format) const {
    format.color = color;
    format.bold = bold;
    format.italic = italic;
    format.underlined = underlined;
    format.strikethrough = strikethrough;
    format.obfuscated = obfuscated;
}

void Emphasis::apply(char32_t code, const Emphasis& initial) {
    const char32_t letter = code >= U'A' && code <= U'Z' ? code - U'A' + U'a' : code;
    switch (letter) {
    case U'k': obfuscated = true; break;
    case U'l': bold = true; break;
    case U'm': strikethrough = true; break;
    case U'n': underlined = true; break;
    case U'o': italic = true; break;
    case U'r': *this = initial; break;
    default:
        if (const std::size_t index = std::u32string_view(U"0123456789abcdef").find(letter);
            index < kTextColors.size()) {
            *this = {.color = Color::fromRgb(kTextColors[index].rgb)};
        }
    }
}

StyledText::StyledText(std::string_view text) {
    if (!text.empty()) {
        runs.push_back({.text = std::string(text)});
    }
}

bool StyledText::empty() const {
    return std::ranges::all_of(runs, [](const TextRun& run) {
        bool blank = run.picture.empty();
        forEachCharacter(run.text, {}, [&](char32_t /*character*/, const Emphasis&) { blank = false; });
        return blank;
    });
}

std::string StyledText::plain() const {
    std::string text;
    for (const TextRun& run : runs) {
        forEachCharacter(run.text, {}, [&](char32_t character, const Emphasis&) {
            utf8::unchecked::append(character, std::back_inserter(text));
        });
    }
    return text;
}

std::string StyledText::plainWithCodes() const {
    std::string text;
    for (const TextRun& run : runs) {
        utf8::replace_invalid(run.text.begin(), run.text.end(), std::back_inserter(text));
    }
    return text;
}

} // namespace bakestone
