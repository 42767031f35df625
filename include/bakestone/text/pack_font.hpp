#pragma once

#include <bakestone/core/font.hpp>
#include <bakestone/core/resource_id.hpp>

namespace bakestone {

class Assets;

/// The font that `font/<id>.json` describes, joined across the packs. Our own glyphs lie under the default
/// one, so that needs no pack. Files are read when a glyph is first wanted, and their faults go to the
/// assets' diagnostics. Keep the result: text from copies of one `Font` shares textures and draw calls.
[[nodiscard]] Font packFont(const Assets& assets, const ResourceId& id = "default");

} // namespace bakestone
