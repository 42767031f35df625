#pragma once

#include "terrain/block_table.hpp"
#include "terrain/section_contents.hpp"

#include <array>
#include <cstdint>

namespace bakestone {

/// One bit for each cell of a section: bit x of row y * 16 + z.
using CellRows = std::array<std::uint16_t, 256>;

/// The light of a cell, laid out so that adding four of them sums their levels and counts their flags.
struct LightSample {
    static constexpr std::uint16_t kLevel = 15;
    static constexpr std::uint16_t kLit = 1U << 8U; ///< It has light of either kind.
    static constexpr std::uint16_t kDarkens = 1U << 12U;
    static constexpr std::uint16_t kOpaque = 1U << 15U;

    std::uint16_t block; ///< Its level, and the flags.
    std::uint16_t sky;   ///< Its level, and the same flags.
};

/// A section and one layer of cells around it, in flat arrays, so that meshing never asks where a cell is.
class PaddedSection {
public:
    static constexpr int kSide = kSectionSide + 2;
    static constexpr int kStrideZ = kSide;
    static constexpr int kStrideY = kSide * kSide;
    static constexpr std::size_t kCells = std::size_t{kSide} * kSide * kSide;
    /// To the neighbour in each direction.
    static constexpr std::array<int, 6> kSteps = {-kStrideY, kStrideY, -kStrideZ, kStrideZ, -1, 1};

    [[nodiscard]] static constexpr int indexOf(const glm::ivec3& offset) {
        return (offset.y + 1) * kStrideY + (offset.z + 1) * kStrideZ + offset.x + 1;
    }

    void copyBlocks(const Neighbourhood& world, BlockTable& table);
    /// After `copyBlocks`.
    void copyLight(const Neighbourhood& world);

    [[nodiscard]] const CellWord* words() const { return words_.data(); }
    [[nodiscard]] const LightSample* samples() const { return samples_.data(); }
    /// The flags that any cell of the section itself may have.
    [[nodiscard]] CellWord flagsPresent() const { return flagsPresent_; }

    /// Each replaces `rows` and says whether any bit is set. Blocks that have a model and are not buried:
    bool findExposedBlocks(CellRows& rows) const;
    /// Cells of that fluid that have a surface, or touch something other than it and opaque blocks.
    bool findExposedFluid(CellWord fluid, CellRows& rows) const;
    bool findOpaque(CellRows& rows) const;

private:
    /// Bit x + 1 of row (y + 1) * 18 + z + 1.
    using PaddedRows = std::array<std::uint32_t, kStrideY>;

    void gatherRows(CellWord flag, PaddedRows& rows) const;

    std::array<CellWord, kCells> words_{};
    std::array<std::uint8_t, kCells> flags_{}; ///< The low byte of each word.
    std::array<std::uint8_t, kCells> light_{};
    std::array<LightSample, kCells> samples_{};
    PaddedRows opaque_{};
    std::vector<CellWord> palette_;
    CellWord flagsPresent_ = 0;
};

/// For each side of a section, the sides that it is joined to by cells that are not opaque.
[[nodiscard]] std::array<std::uint8_t, 6> findSightLines(const CellRows& opaque);

} // namespace bakestone
