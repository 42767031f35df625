#pragma once

#include "core/text_codes.hpp"
#include "core/typeface.hpp"

#include <span>
#include <vector>

namespace bakestone {

/// Text as glyphs in lines. It borrows the text and the typeface until the next `set`.
class TextLayout {
public:
    struct Letter {
        char32_t character = 0;
        const Glyph* glyph = nullptr;
        const Typeface* face = nullptr; ///< Null for a picture.
        const TextRun* run = nullptr;   ///< Null in a plain string.
        Emphasis emphasis;

        [[nodiscard]] float advance() const {
            return glyph->advance + (emphasis.bold ? glyph->offset : 0.0F);
        }
    };

    struct Line {
        std::span<const Letter> letters;
        float advance = 0.0F;

        /// Without the gap after the last glyph.
        [[nodiscard]] float width() const { return std::max(advance - 1.0F, 0.0F); }
    };

    /// With no `wrapWidth`, a newline at the very end starts no line.
    void set(const Typeface& face, std::string_view text, std::optional<float> wrapWidth);
    void set(const Typeface& face, const StyledText& text, std::optional<float> wrapWidth);

    [[nodiscard]] std::span<const Line> lines() const { return lines_; }
    [[nodiscard]] float width() const;

private:
    void append(const Typeface& face, std::string_view text, const TextRun* run);
    void breakLines(std::optional<float> wrapWidth);

    std::vector<Letter> letters_;
    std::vector<Line> lines_;
};

/// `pose` is in the font's pixels, so `style.scale` is not read.
void paintText(DrawList& list, const TextLayout& layout, const glm::mat4& pose, const TextStyle& style);

} // namespace bakestone
