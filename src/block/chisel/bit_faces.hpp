#pragma once

#include <bakestone/block/chiselled_block.hpp>
#include <bakestone/core/direction.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace bakestone {

inline constexpr std::size_t kBitsPerSide = ChiselledBlock::kSide;

/// A set of bits of a chiselled block: bit x of row y * 16 + z.
using BitRows = std::array<std::uint16_t, kBitsPerSide * kBitsPerSide>;

/// The two axes that span the faces of a side: `across` runs along a row of bits, `along` from row to row.
struct SideAxes {
    int across = 0;
    int along = 0;
};

[[nodiscard]] constexpr SideAxes axesOf(Direction side) {
    const Axis axis = axisOf(side);
    return {axis == Axis::X ? 2 : 0, axis == Axis::Y ? 2 : 1};
}

/// Neighbouring bit faces of one plane. The ends are exclusive.
struct BitRectangle {
    std::uint8_t depth = 0; ///< Of the bits whose faces these are, on the side's own axis.
    std::uint8_t acrossBegin = 0;
    std::uint8_t acrossEnd = 0;
    std::uint8_t alongBegin = 0;
    std::uint8_t alongEnd = 0;
};

/// Appends rectangles that cover, once each, the faces on `side` of `bits` that no bit of `hiders` touches.
void mergeExposedFaces(const BitRows& bits, const BitRows& hiders, Direction side,
                       std::vector<BitRectangle>& out);

} // namespace bakestone
