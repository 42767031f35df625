#pragma once

#include "terrain/padded_section.hpp"

#include <span>

namespace bakestone {

/// A quad that is known to show, and is yet to be lit.
struct PlacedQuad {
    const PreparedQuad* quad;
    std::uint16_t cell;
    std::uint16_t paddedCell;
};

/// The light of some quads, in the forms that `PackedQuads` keeps.
struct QuadLights {
    static constexpr std::size_t kMost = 128;

    std::array<std::uint16_t, 4 * kMost> corners; ///< Four make an entry of the palette.
    std::array<std::uint16_t, kMost> shadows;     ///< The low bits of `QuadRecord::light`.
};

/// For at most `QuadLights::kMost`, as many at a time as the processor's vectors hold.
void lightQuads(std::span<const PlacedQuad> quads, const PaddedSection& padded, QuadLights& out);

} // namespace bakestone
