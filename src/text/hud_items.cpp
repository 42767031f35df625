#include <bakestone/block/hud_items.hpp>

#include <bakestone/text/pack_font.hpp>

namespace bakestone {

Font builtinFont(const Assets& assets) {
    return packFont(assets, "bakestone:default");
}

void addItemIcon(Hud& hud, const Item& item, const PixelRect& area) {
    if (item.empty()) {
        return;
    }
    // A display transform can put a model several slots in front of its own or behind it.
    constexpr float kReach = 16.0F;
    const Camera camera =
        Camera::orthographic({0.0, 0.0, kReach}, glm::dvec3(0.0), 1.0F, 1.0F, 0.0F, 2.0F * kReach);
    PoseStack poses;
    DrawList& list = hud.addScene(area, camera, {.lightDirections = item.guiLights()});
    item.render(ItemDisplayContext::Gui, {poses, list}, {.light = kFullBright});
}

} // namespace bakestone
