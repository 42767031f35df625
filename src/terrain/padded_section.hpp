#pragma once

#include "terrain/block_table.hpp"
#include "terrain/section_contents.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace bakestone {

/// One bit for each cell of a section: bit x of row y * 16 + z.
using CellRows = std::array<std::uint16_t, 256>;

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

/// A cell's block light | its sky light << 4 | its `CellFlags::kind` << 8.
using LightSample = std::uint16_t;

/// The cells of a section that may have quads.
struct ExposedCells {
    CellRows blocks; ///< They have a model, and are not buried.
    CellRows water;  ///< They have a surface, or touch something other than their fluid and opaque blocks.
    CellRows lava;
    CellRows opaque;
    unsigned layers = 0; ///< The bits (1 << y) of those that hold any of the first three.
    /// For each of `blocks`, the bits of the cull lists that no full wall hides,
    std::array<std::uint8_t, kSectionCells> open;
    /// and of those among them that something else may hide.
    std::array<std::uint8_t, kSectionCells> doubtful;
};

/// A section and one layer of cells around it, in flat arrays, so that meshing never asks where a cell is.
struct PaddedSection {
    static constexpr int kSide = kSectionSide + 2;
    static constexpr int kStrideZ = kSide;
    static constexpr int kStrideY = kSide * kSide;
    static constexpr std::size_t kCells = std::size_t{kSide} * kSide * kSide;
    /// To the neighbour in each direction.
    static constexpr std::array<int, 6> kSteps = {-kStrideY, kStrideY, -kStrideZ, kStrideZ, -1, 1};

    [[nodiscard]] static constexpr int indexOf(const glm::ivec3& offset) {
        return (offset.y + 1) * kStrideY + (offset.z + 1) * kStrideZ + offset.x + 1;
    }

    /// Fills `walls` and `kinds`.
    void copyBlocks(const Neighbourhood& world, BlockTable& table);
    /// After `copyBlocks`.
    void findExposed(ExposedCells& cells) const;
    /// After `copyBlocks`. Fills `samples` in and next to `layers`.
    void copyLight(const Neighbourhood& world, unsigned layers);

    std::array<std::uint8_t, kCells> walls;
    std::array<std::uint8_t, kCells> kinds;
    std::array<LightSample, kCells> samples;
    std::uint8_t kindsPresent = 0; ///< The bits that any cell of the section itself may have.
};

/// The block beside a cell of the middle section.
[[nodiscard]] inline const BakedBlock& blockBeside(const Neighbourhood& world, std::size_t cell,
                                                   Direction side) {
    const glm::ivec3 beside = cellOffset(cell) + offsetOf(side);
    const int section =
        static_cast<int>(kNeighbourhoodCenter) + (beside.y >> 4) * 9 + (beside.z >> 4) * 3 + (beside.x >> 4);
    return *world.sections[section]->blocks->at(cellOf(beside)).block;
}

} // namespace bakestone
