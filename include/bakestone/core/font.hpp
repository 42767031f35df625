#pragma once

#include <bakestone/core/camera.hpp>
#include <bakestone/core/draw_list.hpp>
#include <bakestone/core/styled_text.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace bakestone {

/// Which part of each line stands at the text's position.
enum class TextAlign : std::uint8_t { Left, Center, Right };

/// How text meets the things around it. The opaque ones need no sorting, so any amount of them takes one draw
/// call for each page of glyphs; they are blended all the same if `TextStyle::color` is translucent.
enum class TextFinish : std::uint8_t {
    Blended,    ///< Sorted among the other blended things.
    SeeThrough, ///< Blended, and hidden by nothing.
    Painted,    ///< Opaque, on a solid surface just behind it: a sign's.
    Standing,   ///< Opaque, in the open: a text display's.
};

struct TextStyle {
    Color color;        ///< Of the parts that have none of their own. Its alpha holds for all.
    float scale = 1.0F; ///< The size of one of the font's pixels.
    TextAlign align = TextAlign::Left;
    bool shadow = false; ///< A dark copy behind, one pixel down and to the right.

    float wrapWidth = 0.0F;  ///< In the font's pixels. At 0, only a newline starts a line.
    float lineHeight = 9.0F; ///< In the font's pixels.

    /// The world's light where it stands, or `kFullBright` for text that glows. With none it is unlit.
    std::optional<Light> light;
    std::optional<Color> outline;    ///< A rim of one pixel, in place of any shadow.
    Color background = kTransparent; ///< A blended plate that reaches one pixel past the text.
    TextFinish finish = TextFinish::Blended;
    Cull cull = Cull::None;     ///< `Cull::Back` hides it from behind.
    std::uint32_t scramble = 0; ///< Picks the glyphs of obfuscated text: change it in each frame.
};

class Typeface;

/// Measures and draws text. A string is UTF-8 with § codes, in which a newline starts a line. A cheap handle
/// that threads may share. `packFont` gives a pack's, and `builtinFont` ours.
class Font {
public:
    /// A font for ASCII, which shows any other character as a question mark. `sheet` has the characters from
    /// the space on, in 6 rows of 16 cells that count as 8 pixels a side. Each is as wide as what is drawn in
    /// its cell.
    explicit Font(const Texture& sheet);

    /// Width and height in the font's pixels, without the gap after a line's last glyph. Of `style`, only
    /// `wrapWidth` and `lineHeight` count.
    [[nodiscard]] glm::vec2 measure(std::string_view text, const TextStyle& style = {}) const;
    [[nodiscard]] glm::vec2 measure(const StyledText& text, const TextStyle& style = {}) const;
    /// The widest line as the game counts it: with that gap, and rounded up.
    [[nodiscard]] int advance(const StyledText& text) const;

    /// Its lines, broken at newlines and, past `width` pixels, at the last space or else within the word.
    /// Empty text has none.
    [[nodiscard]] std::vector<StyledText> wrap(const StyledText& text, float width) const;

    /// Adds text that hangs from the origin of `pose`, to be read from +z with +y up.
    void addText(DrawList& list, std::string_view text, const glm::mat4& pose,
                 const TextStyle& style = {}) const;
    void addText(DrawList& list, const StyledText& text, const glm::mat4& pose,
                 const TextStyle& style = {}) const;

    /// Adds text on a dark plate that faces `camera` and stands on `position`, in the world. With no `light`
    /// it is unlit.
    void addNameTag(DrawList& list, std::string_view text, const glm::dvec3& position, const Camera& camera,
                    Color color = kWhite, std::optional<Light> light = {}) const;
    void addNameTag(DrawList& list, const StyledText& text, const glm::dvec3& position, const Camera& camera,
                    Color color = kWhite, std::optional<Light> light = {}) const;

private:
    friend class Typeface;

    explicit Font(std::shared_ptr<const Typeface> face) : face_(std::move(face)) {}

    std::shared_ptr<const Typeface> face_;
};

} // namespace bakestone
