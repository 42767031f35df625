#pragma once

#include <bakestone/core/camera.hpp>
#include <bakestone/core/draw_list.hpp>

#include <array>
#include <cstdint>
#include <string_view>

namespace bakestone {

/// Which part of each line stands at the text's position.
enum class TextAlign : std::uint8_t { Left, Center, Right };

struct TextStyle {
    Color color;
    float scale = 1.0F; ///< The size of one of the font's pixels. A line is 9 of them high.
    TextAlign align = TextAlign::Left;
    bool shadow = false; ///< A dark copy behind, one pixel down and to the right.
};

/// A bitmap font for ASCII; any other character of UTF-8 text shows as a question mark, and a newline starts
/// a line. A cheap, immutable value that threads may share. `builtinFont` gives ours.
class Font {
public:
    /// `sheet` has the characters from the space on, in 6 rows of 16 cells that count as 8 pixels a side.
    /// Each is as wide as what is drawn in its cell.
    explicit Font(Texture sheet);

    /// Width and height, in the font's pixels.
    [[nodiscard]] glm::vec2 measure(std::string_view text) const;

    /// Adds unlit text that hangs from the origin of `pose`, to be read from +z with +y up.
    void addText(DrawList& list, std::string_view text, const glm::mat4& pose,
                 const TextStyle& style = {}) const;

    /// Adds text on a dark plate that faces `camera` and stands on `position`, in the world.
    void addNameTag(DrawList& list, std::string_view text, const glm::dvec3& position, const Camera& camera,
                    Color color = kWhite) const;

private:
    static constexpr std::size_t kGlyphs = 96;

    [[nodiscard]] float widthOf(std::string_view line) const;
    void addLines(DrawList& list, std::string_view text, const glm::mat4& pose, TextAlign align,
                  Color color) const;

    Material material_;
    std::array<float, kGlyphs> widths_{};
};

} // namespace bakestone
