#pragma once

#include <bakestone/block/baked_model.hpp>

#include <span>

namespace bakestone {

class Atlas;

/// The flat item that `layers` make, one sixteenth thick: a front and a back for each layer, and walls around
/// its pixels. A quad's tint index is its layer.
[[nodiscard]] BakedModel extrudeSprites(const Atlas& atlas, std::span<const SpriteId> layers);

} // namespace bakestone
