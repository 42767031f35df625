#pragma once

#include <bakestone/block/item.hpp>
#include <bakestone/core/hud.hpp>

namespace bakestone {

class Assets;

/// Our own font, `packFont(assets, "bakestone:default")`: Latin with accents, Greek and Cyrillic. A pack may
/// replace its pictures. It holds them, so keep the result.
[[nodiscard]] Font builtinFont(const Assets& assets);

/// The item as an inventory shows it, with its 16-pixel slot filling `area`.
void addItemIcon(Hud& hud, const Item& item, const PixelRect& area);

} // namespace bakestone
