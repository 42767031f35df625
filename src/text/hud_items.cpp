#include <bakestone/block/hud_items.hpp>

#include "core/hud_stack.hpp"

#include <bakestone/text/pack_font.hpp>

namespace bakestone {

Font builtinFont(const Assets& assets) {
    return packFont(assets, "bakestone:default");
}

void addItemIcon(Hud& hud, const Item& item, const PixelRect& area) {
    if (item.empty() || area.width <= 0 || area.height <= 0) {
        return;
    }
    HudStack& stack = HudStack::of(hud);
    PoseStack poses;
    item.render(ItemDisplayContext::Gui, {poses, stack.sketch()}, {.light = kFullBright});
    stack.addIcon(hud, area, item.guiLights());
}

} // namespace bakestone
