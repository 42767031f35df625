#include <bakestone/core/font.hpp>

#include "core/text_layout.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/mat3x3.hpp>

#include <algorithm>
#include <cmath>

namespace bakestone {
namespace {

class SheetTypeface final : public Typeface {
public:
    explicit SheetTypeface(const Texture& sheet) : page_([sheet] { return sheet; }) {
        constexpr float kSide = 8.0F;
        constexpr float kBlankWidth = 3.0F;
        const glm::ivec2 grid(16, 6);
        const glm::ivec2 size = sheet.image().size() / grid;
        for (int index = 0; index < grid.x * grid.y; ++index) {
            const glm::ivec2 cell(index % grid.x, index / grid.x);
            const int ink = inkedColumns(sheet.image(), {cell.x * size.x, cell.y * size.y, size.x, size.y});
            const float width =
                ink == 0 ? kBlankWidth : kSide * static_cast<float>(ink) / static_cast<float>(size.x);
            glyphs_[static_cast<std::size_t>(index)] = {
                .advance = width + 1.0F,
                .page = index == 0 || ink == 0 ? nullptr : &page_,
                .edges = {0.0F, 0.0F, width, kSide},
                .uv = glyphUv(glm::vec2(cell) * kSide, {width, kSide}, glm::vec2(grid) * kSide)};
        }
    }

    [[nodiscard]] const Glyph& glyph(char32_t code) const override {
        return glyphs_[(code >= U' ' && code < 0x80 ? code : U'?') - U' '];
    }

private:
    GlyphPage page_;
    std::array<Glyph, 96> glyphs_;
};

/// Each thread keeps one, so that the text of a frame allocates nothing. It lasts until the next call.
TextLayout& scratchLayout() {
    thread_local TextLayout layout;
    return layout;
}

template <class Text>
const TextLayout& layOutText(const Typeface& face, const Text& text, float wrapWidth = 0.0F) {
    TextLayout& layout = scratchLayout();
    layout.set(face, text, wrapWidth > 0.0F ? std::optional(wrapWidth) : std::nullopt);
    return layout;
}

glm::vec2 sizeOfText(const TextLayout& layout, const TextStyle& style) {
    return {layout.width(), style.lineHeight * static_cast<float>(layout.lines().size())};
}

void paintNameTag(DrawList& list, const TextLayout& layout, const glm::dvec3& position, const Camera& camera,
                  Color color, std::optional<Light> light) {
    constexpr float kPixel = 0.025F; // In blocks.
    const TextStyle style{
        .color = color, .align = TextAlign::Center, .light = light, .background = {0, 0, 0, 96}};
    glm::mat4 pose(glm::transpose(glm::mat3(camera.view)) * kPixel);
    pose[3] = glm::vec4(list.relative(position), 1.0F);
    list.beginGroup(list.relative(position));
    paintText(list, layout, glm::translate(pose, {0.0F, sizeOfText(layout, style).y - 1.0F, 0.0F}), style);
    list.endGroup();
}

StyledText textOfLine(const TextLayout::Line& line) {
    StyledText text;
    const TextLayout::Letter* before = nullptr;
    for (const TextLayout::Letter& letter : line.letters) {
        if (before == nullptr || before->run != letter.run || before->emphasis != letter.emphasis) {
            letter.emphasis.writeTo(text.runs.emplace_back(TextRun{.format = letter.run->format}).format);
        }
        if (letter.face == nullptr) {
            text.runs.back().picture = letter.run->picture;
        } else {
            utf8::unchecked::append(letter.character, std::back_inserter(text.runs.back().text));
        }
        before = &letter;
    }
    return text;
}

} // namespace

int inkedColumns(const Image& sheet, const PixelRect& cell) {
    for (int width = cell.width; width > 0; --width) {
        for (int y = 0; y < cell.height; ++y) {
            if (sheet.at(cell.x + width - 1, cell.y + y).a != 0) {
                return width;
            }
        }
    }
    return 0;
}

Font::Font(const Texture& sheet) : face_(std::make_shared<SheetTypeface>(sheet)) {}

glm::vec2 Font::measure(std::string_view text, const TextStyle& style) const {
    return sizeOfText(layOutText(*face_, text, style.wrapWidth), style);
}

glm::vec2 Font::measure(const StyledText& text, const TextStyle& style) const {
    return sizeOfText(layOutText(*face_, text, style.wrapWidth), style);
}

int Font::advance(const StyledText& text) const {
    constexpr float kWidest = 1e9F;
    float widest = 0.0F;
    for (const TextLayout::Line& line : layOutText(*face_, text).lines()) {
        widest = std::max(widest, line.advance);
    }
    return static_cast<int>(std::ceil(std::min(widest, kWidest)));
}

std::vector<StyledText> Font::wrap(const StyledText& text, float width) const {
    TextLayout& layout = scratchLayout();
    layout.set(*face_, text, width);
    std::vector<StyledText> lines(layout.lines().size());
    std::ranges::transform(layout.lines(), lines.begin(), textOfLine);
    return lines;
}

void Font::addText(DrawList& list, std::string_view text, const glm::mat4& pose,
                   const TextStyle& style) const {
    paintText(list, layOutText(*face_, text, style.wrapWidth), glm::scale(pose, glm::vec3(style.scale)),
              style);
}

void Font::addText(DrawList& list, const StyledText& text, const glm::mat4& pose,
                   const TextStyle& style) const {
    paintText(list, layOutText(*face_, text, style.wrapWidth), glm::scale(pose, glm::vec3(style.scale)),
              style);
}

void Font::addNameTag(DrawList& list, std::string_view text, const glm::dvec3& position, const Camera& camera,
                      Color color, std::optional<Light> light) const {
    paintNameTag(list, layOutText(*face_, text), position, camera, color, light);
}

void Font::addNameTag(DrawList& list, const StyledText& text, const glm::dvec3& position,
                      const Camera& camera, Color color, std::optional<Light> light) const {
    paintNameTag(list, layOutText(*face_, text), position, camera, color, light);
}

} // namespace bakestone
