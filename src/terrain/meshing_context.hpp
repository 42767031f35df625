#pragma once

#include "terrain/quad_sink.hpp"

namespace bakestone {

/// What the block and fluid meshers share while they work on one section.
struct MeshingContext {
    explicit MeshingContext(std::shared_ptr<ModelLibrary> library) : table(std::move(library)) {}
    MeshingContext(const MeshingContext&) = delete;
    MeshingContext& operator=(const MeshingContext&) = delete;

    const Neighbourhood* world = nullptr;
    BlockTable table;
    std::vector<const PreparedBlock*> blocks; ///< For each entry of the section's palette.
    PaddedSection padded;
    ExposedCells exposed;
    BiomeBlend biomes;
    QuadSink sink{padded, biomes};
};

} // namespace bakestone
