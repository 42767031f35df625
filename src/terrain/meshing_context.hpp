#pragma once

#include "terrain/biome_blend.hpp"
#include "terrain/padded_section.hpp"
#include "terrain/quad_sink.hpp"

namespace bakestone {

/// What the block and fluid meshers share while they work on one section.
struct MeshingContext {
    BlockPos origin{0};
    BlockTable table;
    PaddedSection padded;
    BiomeBlend biomes;
    QuadSink sink;
};

/// Calls `visit` with the `cellOf` of each set bit.
template <class Visit>
void forEachCell(const CellRows& rows, Visit&& visit) {
    for (std::size_t first = 0; first < kSectionCells; first += 64) {
        std::uint64_t bits = 0;
        std::memcpy(&bits, &rows[first / kSectionSide], sizeof bits);
        for (; bits != 0; bits &= bits - 1) {
            visit(first + static_cast<std::size_t>(std::countr_zero(bits)));
        }
    }
}

} // namespace bakestone
