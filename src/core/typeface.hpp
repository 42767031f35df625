#pragma once

#include <bakestone/core/font.hpp>

#include <functional>
#include <memory>
#include <mutex>

namespace bakestone {

/// A texture of glyphs that is painted when one of them is first drawn, and never changes. Thread-safe.
class GlyphPage {
public:
    /// A `smooth` one has soft edges, as outline fonts do.
    explicit GlyphPage(std::function<Texture()> paint, bool smooth = false)
        : paint_(std::move(paint)), smooth_(smooth) {}

    /// Empty if it could not be painted.
    [[nodiscard]] const Texture& texture() const {
        std::call_once(painted_, [&] { texture_ = paint_(); });
        return texture_;
    }
    [[nodiscard]] bool isSmooth() const { return smooth_; }

private:
    std::function<Texture()> paint_;
    bool smooth_;
    mutable std::once_flag painted_;
    mutable Texture texture_;
};

/// In the font's pixels, with y down from the top of the line.
struct Glyph {
    float advance = 0.0F;
    const GlyphPage* page = nullptr; ///< With none, it draws nothing unless it is missing.
    glm::vec4 edges{0.0F};           ///< Left, top, right, bottom.
    glm::vec4 uv{0.0F};
    float offset = 1.0F;  ///< Of its bold copy, its shadow and its outline.
    bool missing = false; ///< Drawn as a hollow box.
};

inline constexpr Glyph kMissingGlyph{.advance = 6.0F, .edges = {0.0F, 0.0F, 5.0F, 8.0F}, .missing = true};

/// The coordinates of a part of a page, drawn in a little so that an edge never shows the next glyph.
[[nodiscard]] inline glm::vec4 glyphUv(const glm::vec2& corner, const glm::vec2& size,
                                       const glm::vec2& page) {
    constexpr float kInset = 0.01F;
    return {(corner + kInset) / page, (corner + size - kInset) / page};
}

/// How many columns of `cell` it takes to hold all that is drawn in it.
[[nodiscard]] int inkedColumns(const Image& sheet, const PixelRect& cell);

/// Where a `Font` gets its glyphs. Every call is thread-safe, and what it gives lasts as long as it does.
class Typeface {
public:
    Typeface() = default;
    Typeface(const Typeface&) = delete;
    Typeface& operator=(const Typeface&) = delete;
    virtual ~Typeface() = default;

    [[nodiscard]] static Font fontOf(std::shared_ptr<const Typeface> face) { return Font(std::move(face)); }

    [[nodiscard]] virtual const Glyph& glyph(char32_t code) const = 0;
    /// Hears of each use of a character for which `glyph` gave a missing one.
    virtual void reportMissing(char32_t /*code*/) const {}
    /// For `TextFormat::font`.
    [[nodiscard]] virtual const Typeface& sibling(const ResourceId& /*font*/) const { return *this; }
    /// For `TextRun::picture`.
    [[nodiscard]] virtual const Glyph& picture(const ResourceId& /*texture*/) const { return kMissingGlyph; }
};

} // namespace bakestone
