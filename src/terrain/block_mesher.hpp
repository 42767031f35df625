#pragma once

#include "terrain/meshing_context.hpp"

namespace bakestone {

/// Places the quads of the exposed blocks that no neighbour hides.
void meshBlocks(MeshingContext& context);
/// How many quads `meshBlocks` would place.
[[nodiscard]] std::uint64_t countBlockQuads(const MeshingContext& context);

} // namespace bakestone
