#pragma once

#include "block/chisel/bit_faces.hpp"

#include <bakestone/block/baked_block.hpp>

#include <optional>
#include <vector>

namespace bakestone {

class Atlas;

/// One of the pictures that a block shows on one side, spread over that whole side.
struct SurfaceLayer {
    BakedQuad source; ///< Gives everything but positions and texture coordinates.
    glm::vec2 uvOrigin{0.0F};
    glm::vec2 uvAcross{0.0F}; ///< From one edge of the side to the other, along its `SideAxes`.
    glm::vec2 uvAlong{0.0F};

    /// The piece of it that lies on `rectangle`.
    [[nodiscard]] BakedQuad cut(const BitRectangle& rectangle) const;
};

/// What the bits of a block show on `side`, bottom layer first: its largest face there and those that lie on
/// it or, with no such face, its particle picture. None for a block that cannot be seen.
[[nodiscard]] std::vector<SurfaceLayer> surfaceOf(const BakedBlock& block, Direction side, const Atlas& atlas,
                                                  const std::optional<BlockPos>& position);

} // namespace bakestone
