#pragma once

#include <bakestone/block/baked_model.hpp>
#include <bakestone/block/face_bakery.hpp>

#include <span>

namespace bakestone {

/// The flat item that `layers` make, one sixteenth thick: a front and a back for each layer, and walls around
/// its pixels. A quad's tint index is its layer.
/// It gives up once it has more than `mostQuads`.
[[nodiscard]] BakedModel extrudeSprites(const Atlas& atlas, std::span<const SpriteId> layers,
                                        const ModelRotation& rotation, std::size_t mostQuads);

} // namespace bakestone
