#include <bakestone/core/hud.hpp>

#include "core/flat_quad.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace bakestone {

void Hud::clear() {
    for (Panel& panel : panels_) {
        panel.list.clear();
    }
    used_ = 0;
}

void Hud::addRect(const PixelRect& area, Color color) {
    addImage(area, {}, color);
}

void Hud::addImage(const PixelRect& area, const Texture& texture, Color tint, const glm::vec4& uv) {
    const glm::vec2 corner(area.x, area.y);
    flatList().addQuad(flatQuad({corner, corner + glm::vec2(area.width, area.height)}, uv, tint),
                       flatMaterial(texture));
}

void Hud::addText(const Font& font, std::string_view text, const glm::ivec2& position,
                  const TextStyle& style) {
    const glm::mat4 placed = glm::translate(glm::mat4(1.0F), glm::vec3(position, 0.0F));
    font.addText(flatList(), text, glm::scale(placed, {1.0F, -1.0F, 1.0F}), style);
}

DrawList& Hud::addScene(const PixelRect& area, const Camera& camera, const Environment& environment) {
    return addPanel(Scene{area, camera, environment});
}

DrawList& Hud::flatList() {
    return used_ > 0 && !panels_[used_ - 1].scene ? panels_[used_ - 1].list : addPanel(std::nullopt);
}

DrawList& Hud::addPanel(const std::optional<Scene>& scene) {
    Panel& panel = used_ < panels_.size() ? panels_[used_] : panels_.emplace_back(Panel{scene, DrawList()});
    ++used_;
    panel.scene = scene;
    return panel.list;
}

} // namespace bakestone
