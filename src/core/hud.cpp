#include <bakestone/core/hud.hpp>

#include "core/flat_quad.hpp"
#include "core/hud_stack.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace bakestone {
namespace {

template <class Text>
void addHudText(Hud& hud, const Font& font, const Text& text, const glm::ivec2& position, TextStyle style) {
    style.finish = TextFinish::Blended;
    const glm::mat4 placed = glm::translate(glm::mat4(1.0F), glm::vec3(position, 0.0F));
    HudStack& stack = HudStack::of(hud);
    font.addText(stack.sketch(), text, glm::scale(placed, {1.0F, -1.0F, 1.0F}), style);
    stack.addFlat(hud);
}

} // namespace

Hud::Hud() = default;
Hud::Hud(Hud&&) noexcept = default;
Hud& Hud::operator=(Hud&&) noexcept = default;
Hud::~Hud() = default;

void Hud::clear() {
    for (Panel& panel : panels_) {
        panel.list.clear();
    }
    used_ = 0;
    stack().reset();
}

void Hud::addRect(const PixelRect& area, Color color) {
    addImage(area, {}, color);
}

void Hud::addImage(const PixelRect& area, const Texture& texture, Color tint, const glm::vec4& uv) {
    const glm::vec2 corner(area.x, area.y);
    stack().sketch().addQuad(flatQuad({corner, corner + glm::vec2(area.width, area.height)}, uv, tint),
                             flatMaterial(texture));
    stack().addFlat(*this);
}

void Hud::addText(const Font& font, std::string_view text, const glm::ivec2& position,
                  const TextStyle& style) {
    addHudText(*this, font, text, position, style);
}

void Hud::addText(const Font& font, const StyledText& text, const glm::ivec2& position,
                  const TextStyle& style) {
    addHudText(*this, font, text, position, style);
}

DrawList& Hud::addScene(const PixelRect& area, const Camera& camera, const Environment& environment) {
    return addPanel(Scene{area, camera, environment}).list;
}

HudStack& Hud::stack() {
    if (!stack_) {
        stack_ = std::make_unique<HudStack>();
    }
    return *stack_;
}

Hud::Panel& Hud::flatPanel(bool forIcon) {
    if (used_ == 0 || panels_[used_ - 1].scene ||
        (forIcon && panels_[used_ - 1].depth == HudStack::kMostIcons)) {
        stack().reset();
        return addPanel(std::nullopt);
    }
    return panels_[used_ - 1];
}

Hud::Panel& Hud::addPanel(const std::optional<Scene>& scene) {
    Panel& panel = used_ < panels_.size() ? panels_[used_] : panels_.emplace_back(Panel{scene, DrawList()});
    ++used_;
    panel.scene = scene;
    panel.depth = 0;
    return panel;
}

} // namespace bakestone
