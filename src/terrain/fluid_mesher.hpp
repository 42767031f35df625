#pragma once

#include "terrain/fluid_shapes.hpp"
#include "terrain/meshing_context.hpp"

namespace bakestone {

/// How high a fluid stands in its own cell, in blocks, with none of it above.
[[nodiscard]] constexpr float fluidHeight(std::uint8_t level) {
    return level == 0 || level >= 8 ? 8.0F / 9.0F : static_cast<float>(8 - level) / 9.0F;
}

/// Adds the faces of that fluid in its exposed cells.
void meshFluid(MeshingContext& context, FluidShapes& shapes);
/// How many quads `meshFluid` would add.
[[nodiscard]] std::uint64_t countFluidQuads(MeshingContext& context, FluidShapes& shapes);

} // namespace bakestone
