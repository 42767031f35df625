#include "core/flat_quad.hpp"
#include "core/text_layout.hpp"

#include <cmath>

namespace bakestone {
namespace {

/// From back to front.
enum class TextLayer : std::uint8_t { Plate, Shadow, Outline, Face };

/// A glyph as wide as the letter's: from ASCII, or else from the characters around it.
const Glyph& scrambledGlyph(const TextLayout::Letter& letter, std::uint32_t seed) {
    constexpr std::uint32_t kChoices = 94;
    const std::uint32_t start = ((seed ^ seed >> 15U) * 0x9E3779B1U) >> 16U;
    for (const char32_t first : {U'!', std::max<char32_t>(letter.character & ~0x3FU, U'!')}) {
        for (std::uint32_t step = 0; step < kChoices; ++step) {
            const Glyph& glyph = letter.face->glyph(first + (start + step * 35) % kChoices);
            if (glyph.page != nullptr && glyph.advance == letter.glyph->advance) {
                return glyph;
            }
        }
    }
    return *letter.glyph;
}

class TextPainter {
public:
    TextPainter(DrawList& list, const glm::mat4& pose, const TextStyle& style)
        : list_(list), pose_(pose), style_(style) {}

    void paint(const TextLayout& layout) {
        const float left = leftOf(layout.width());
        const float height = style_.lineHeight * static_cast<float>(layout.lines().size());
        add(nullptr, {left - 1.0F, -1.0F, left + layout.width() + 1.0F, height - 1.0F}, {},
            style_.background);
        if (style_.outline) {
            paintLayer(layout, TextLayer::Outline);
        } else if (style_.shadow) {
            paintLayer(layout, TextLayer::Shadow);
        }
        paintLayer(layout, TextLayer::Face);
    }

private:
    /// On a whole pixel, or centred text would fall between the screen's.
    [[nodiscard]] float leftOf(float width) const {
        return -std::floor(width * static_cast<float>(style_.align) / 2.0F);
    }

    void paintLayer(const TextLayout& layout, TextLayer layer) {
        layer_ = layer;
        forEachLetter(layout,
                      [&](const TextLayout::Letter& letter, const glm::vec2& pen, std::uint32_t index) {
                          const bool hidden = letter.emphasis.obfuscated && letter.face != nullptr &&
                                              letter.glyph->page != nullptr;
                          paintGlyph(hidden ? scrambledGlyph(letter, style_.scramble * 7919U +
                                                                         index * 104729U + letter.character)
                                            : *letter.glyph,
                                     letter, pen);
                      });
        if (layer == TextLayer::Outline) {
            return;
        }
        // A stroke starts one pixel early, unless it goes on from the letter before.
        const TextLayout::Letter* before = nullptr;
        float beforeTop = 0.0F;
        forEachLetter(
            layout, [&](const TextLayout::Letter& letter, const glm::vec2& pen, std::uint32_t /*index*/) {
                const auto stroke = [&](bool Emphasis::* kind, float top) {
                    if (letter.emphasis.*kind) {
                        const bool goesOn = before != nullptr && beforeTop == pen.y && before->emphasis.*kind;
                        const glm::vec2 at = pen + (layer == TextLayer::Shadow ? letter.glyph->offset : 0.0F);
                        add(nullptr,
                            {at.x - (goesOn ? 0.0F : 1.0F), at.y + top, at.x + letter.advance(),
                             at.y + top + 1.0F},
                            {}, colorOf(letter));
                    }
                };
                stroke(&Emphasis::strikethrough, 3.5F);
                stroke(&Emphasis::underlined, 8.0F);
                before = &letter;
                beforeTop = pen.y;
            });
    }

    template <class Visit>
    void forEachLetter(const TextLayout& layout, Visit visit) const {
        glm::vec2 pen(0.0F);
        std::uint32_t index = 0;
        for (const TextLayout::Line& line : layout.lines()) {
            pen.x = leftOf(line.width());
            for (const TextLayout::Letter& letter : line.letters) {
                visit(letter, pen, index++);
                pen.x += letter.advance();
            }
            pen.y += style_.lineHeight;
        }
    }

    [[nodiscard]] Color colorOf(const TextLayout::Letter& letter) const {
        constexpr Color kQuarter{64, 64, 64};
        const Color fade = kWhite.withAlpha(style_.color.a);
        const Color own = letter.emphasis.color.value_or(style_.color).withAlpha(style_.color.a);
        if (layer_ == TextLayer::Outline) {
            return style_.outline.value_or(own) * fade;
        }
        if (layer_ == TextLayer::Shadow) {
            const std::optional<Color> chosen =
                letter.run != nullptr ? letter.run->format.shadowColor : std::nullopt;
            return chosen ? *chosen * fade : own * kQuarter;
        }
        return own;
    }

    void paintGlyph(const Glyph& glyph, const TextLayout::Letter& letter, const glm::vec2& pen) {
        const Color color = colorOf(letter);
        const auto stamp = [&](const glm::vec2& shift) {
            for (int copy = 0; copy < (letter.emphasis.bold ? 2 : 1); ++copy) {
                stampGlyph(glyph, pen + (shift + glm::vec2(copy, 0.0F)) * glyph.offset, color,
                           letter.emphasis.italic);
            }
        };
        if (layer_ != TextLayer::Outline) {
            stamp(glm::vec2(layer_ == TextLayer::Shadow ? 1.0F : 0.0F));
            return;
        }
        for (const int cell : {0, 1, 2, 3, 5, 6, 7, 8}) {
            stamp(glm::ivec2(cell % 3 - 1, cell / 3 - 1));
        }
    }

    void stampGlyph(const Glyph& glyph, const glm::vec2& pen, Color color, bool italic) {
        const auto part = [&](const glm::vec4& edges) {
            const glm::vec2 slant = italic ? 1.0F - glm::vec2(edges.y, edges.w) / 4.0F : glm::vec2(0.0F);
            add(glyph.page, edges + glm::vec4(pen, pen), glyph.uv, color, slant);
        };
        if (glyph.page != nullptr && glyph.page->texture()) {
            part(glyph.edges);
        } else if (glyph.missing) {
            const glm::vec4& box = glyph.edges;
            part({box.x, box.y, box.z, box.y + 1.0F});
            part({box.x, box.w - 1.0F, box.z, box.w});
            part({box.x, box.y + 1.0F, box.x + 1.0F, box.w - 1.0F});
            part({box.z - 1.0F, box.y + 1.0F, box.z, box.w - 1.0F});
        }
    }

    [[nodiscard]] Material materialOf(const GlyphPage* page, bool opaque) const {
        Material material = flatMaterial(page != nullptr ? page->texture() : Texture());
        material.cull = style_.cull;
        material.lighting = style_.light ? Lighting::Lightmap : Lighting::Unlit;
        material.depth = style_.finish == TextFinish::SeeThrough ? Depth::Off : Depth::Test;
        material.decal = style_.finish == TextFinish::Painted || opaque;
        if (opaque) {
            material.blend = Blend::Opaque;
            material.alphaCutoff = page != nullptr && page->isSmooth() ? 0.35F : 0.1F;
            // Without depth, a glyph covers its outline by the order alone, and cannot flicker from afar.
            const bool inOrder =
                style_.finish == TextFinish::Painted && style_.background.a == 0 && !style_.shadow;
            material.depth = inOrder ? Depth::Test : Depth::TestAndWrite;
        }
        return material;
    }

    /// `edges` have y down. `slant` moves the top and the bottom to the right.
    void add(const GlyphPage* page, const glm::vec4& edges, const glm::vec4& uv, Color color,
             const glm::vec2& slant = glm::vec2(0.0F)) {
        if (color.a == 0) {
            return;
        }
        const bool solid = style_.finish == TextFinish::Painted || style_.finish == TextFinish::Standing;
        const bool opaque = solid && color.a == 255 && layer_ != TextLayer::Plate;
        if (!material_ || page != page_ || opaque == material_->isBlended()) {
            page_ = page;
            material_ = materialOf(page, opaque);
        }
        constexpr float kLayerGap = 0.1F;
        const float steps = layer_ == TextLayer::Face ? 2.0F : layer_ == TextLayer::Plate ? 0.0F : 1.0F;
        const float z = solid ? steps * kLayerGap : 0.0F;
        static const std::uint32_t kFront = packNormal({0.0F, 0.0F, 1.0F});
        const auto corner = [&](int x, int y) {
            return Vertex{.position = {edges[x] + slant[y / 2], -edges[y], z},
                          .color = color,
                          .uv = {uv[x], uv[y]},
                          .normal = kFront};
        };
        list_.addQuad(packQuad({corner(0, 1), corner(0, 3), corner(2, 3), corner(2, 1)}), *material_, pose_,
                      {.light = style_.light.value_or(Light())});
    }

    DrawList& list_;
    const glm::mat4& pose_;
    const TextStyle& style_;
    TextLayer layer_ = TextLayer::Plate;
    const GlyphPage* page_ = nullptr; ///< That of `material_`.
    std::optional<Material> material_;
};

} // namespace

void paintText(DrawList& list, const TextLayout& layout, const glm::mat4& pose, const TextStyle& style) {
    if (!layout.lines().empty()) {
        list.beginGroup(pose[3]);
        TextPainter(list, pose, style).paint(layout);
        list.endGroup();
    }
}

} // namespace bakestone
