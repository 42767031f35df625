#pragma once

#include <bakestone/core/color.hpp>
#include <bakestone/core/resource_id.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bakestone {

/// How a part of a text differs from the rest.
struct TextFormat {
    std::optional<Color> color;       ///< Replaces `TextStyle::color`, but for its alpha.
    std::optional<Color> shadowColor; ///< By default, a quarter of the colour.
    bool bold = false;
    bool italic = false;
    bool underlined = false;
    bool strikethrough = false;
    bool obfuscated = false;
    ResourceId font; ///< Another font of the same packs. Empty for the one that draws it.

    bool operator==(const TextFormat&) const = default;
};

struct TextRun {
    std::string text; ///< UTF-8. A § code in it lasts to its end, and §r goes back to `format`.
    TextFormat format;
    /// A picture under textures/ that is shown 8 pixels a side, before `text`. It needs a pack's font.
    ResourceId picture;

    bool operator==(const TextRun&) const = default;
};

/// Text in several formats, for a `Font` to draw. A plain value. `readText` makes one of a text component.
struct StyledText {
    std::vector<TextRun> runs;

    StyledText() = default;
    /// From UTF-8, which may have § codes.
    explicit StyledText(std::string_view text);

    /// Whether it has no character and no picture.
    [[nodiscard]] bool empty() const;
    /// The characters that show. It may hold control characters, so escape it for a terminal.
    [[nodiscard]] std::string plain() const;
    /// The same, with the § codes that were written in it.
    [[nodiscard]] std::string plainWithCodes() const;

    bool operator==(const StyledText&) const = default;
};

} // namespace bakestone
