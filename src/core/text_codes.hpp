#pragma once

#include <bakestone/core/styled_text.hpp>

#include <utf8.h>

#include <array>
#include <iterator>
#include <string>
#include <string_view>

namespace bakestone {

struct NamedTextColor {
    std::string_view name;
    std::uint32_t rgb;
};

/// In the order of their § codes, 0 to f.
inline constexpr std::array<NamedTextColor, 16> kTextColors = {{
    {"black", 0x000000},
    {"dark_blue", 0x0000AA},
    {"dark_green", 0x00AA00},
    {"dark_aqua", 0x00AAAA},
    {"dark_red", 0xAA0000},
    {"dark_purple", 0xAA00AA},
    {"gold", 0xFFAA00},
    {"gray", 0xAAAAAA},
    {"dark_gray", 0x555555},
    {"blue", 0x5555FF},
    {"green", 0x55FF55},
    {"aqua", 0x55FFFF},
    {"red", 0xFF5555},
    {"light_purple", 0xFF55FF},
    {"yellow", 0xFFFF55},
    {"white", 0xFFFFFF},
}};

/// The part of a `TextFormat` that § codes change.
struct Emphasis {
    std::optional<Color> color;
    bool bold = false;
    bool italic = false;
    bool underlined = false;
    bool strikethrough = false;
    bool obfuscated = false;

    [[nodiscard]] static Emphasis of(const TextFormat& format);
    void writeTo(TextFormat& format) const;
    /// `code` is the character after a §.
    void apply(char32_t code, const Emphasis& initial);

    bool operator==(const Emphasis&) const = default;
};

/// Calls `visit(character, emphasis)` for all but the § codes. A stray byte counts as U+FFFD.
template <class Visit>
void forEachCharacter(std::string_view text, const Emphasis& initial, Visit visit) {
    constexpr char32_t kSectionSign = 0xA7;
    std::string mended;
    if (!utf8::is_valid(text.begin(), text.end())) {
        utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(mended));
        text = mended;
    }
    Emphasis emphasis = initial;
    for (auto at = text.begin(); at != text.end();) {
        const char32_t character = utf8::unchecked::next(at);
        if (character != kSectionSign) {
            visit(character, emphasis);
        } else if (at != text.end()) {
            emphasis.apply(utf8::unchecked::next(at), initial);
        }
    }
}

} // namespace bakestone
