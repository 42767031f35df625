#pragma once

#include "terrain/block_table.hpp"
#include "terrain/section_contents.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace bakestone {

/// A cell's block light | its sky light << 4 | its `CellFlags::kind` << 8.
using LightSample = std::uint16_t;

/// The cells of a fluid that have a surface, or touch something other than it and opaque blocks.
struct ExposedFluid {
    /// Calls `visit` with the `cellOf` of each.
    template <class Visit>
    void forEach(Visit visit) const {
        for (unsigned left = layers; left != 0; left &= left - 1) {
            const auto layer = static_cast<std::size_t>(std::countr_zero(left)) * 256;
            for (std::size_t first = layer; first < layer + 256; first += 64) {
                std::uint64_t bits = 0;
                std::memcpy(&bits, &rows[first / kSectionSide], sizeof bits);
                for (; bits != 0; bits &= bits - 1) {
                    visit(first + static_cast<std::size_t>(std::countr_zero(bits)));
                }
            }
        }
    }

    std::uint8_t flag = 0; ///< Its own in `CellFlags::kind`.
    unsigned layers = 0;   ///< The bits (1 << y) of those that hold any. Only their rows count.
    CellRows rows{};
};

/// The cells of a section that may have quads.
struct ExposedCells {
    /// Those that have a model and are not buried, in order.
    [[nodiscard]] std::span<const std::uint16_t> blocks() const { return {blockCells.data(), blockCount}; }

    std::array<std::uint16_t, kSectionCells + 8> blockCells; ///< With room to write eight at a time.
    std::size_t blockCount = 0;
    std::array<ExposedFluid, 2> fluids{{{CellFlags::kWater}, {CellFlags::kLava}}};
    CellRows opaque;
    unsigned layers = 0; ///< The bits (1 << y) of those that hold any exposed block or fluid.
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

/// The cells that one of the 27 sections gives to the padded one.
struct NeighbourShare {
    std::size_t cell = 0;  ///< The first, in its own section,
    std::size_t index = 0; ///< and in the padded one.
    std::size_t layers = 0;
    std::size_t rows = 0;
    std::size_t length = 0;
};

inline constexpr auto kNeighbourShares = [] {
    std::array<NeighbourShare, kNeighbourhoodSize> shares;
    const auto firstOf = [](int way) { return way < 0 ? -1 : way * kSectionSide; };
    const auto countOf = [](int way) -> std::size_t { return way == 0 ? kSectionSide : 1; };
    for (std::size_t neighbour = 0; neighbour < shares.size(); ++neighbour) {
        const glm::ivec3 side = neighbourOffset(neighbour);
        const glm::ivec3 first(firstOf(side.x), firstOf(side.y), firstOf(side.z));
        shares[neighbour] = {cellOf(first), static_cast<std::size_t>(PaddedSection::indexOf(first)),
                             countOf(side.y), countOf(side.z), countOf(side.x)};
    }
    return shares;
}();

/// The block beside a cell of the middle section.
[[nodiscard]] inline const BakedBlock& blockBeside(const Neighbourhood& world, std::size_t cell,
                                                   Direction side) {
    // For each side: the bits of a cell's number that count along its axis, and the steps to the next cell
    // and section.
    static constexpr std::array<int, 6> kFields = {0xF00, 0xF00, 0x0F0, 0x0F0, 0x00F, 0x00F};
    static constexpr std::array<int, 6> kCellSteps = {-256, 256, -16, 16, -1, 1};
    static constexpr std::array<int, 6> kSectionSteps = {-9, 9, -3, 3, -1, 1};
    const int field = kFields[indexOf(side)];
    const int along = (static_cast<int>(cell) & field) + kCellSteps[indexOf(side)];
    const int section =
        static_cast<int>(kNeighbourhoodCenter) + ((along & ~field) != 0 ? kSectionSteps[indexOf(side)] : 0);
    return *world.sections[section]->blocks->at((static_cast<int>(cell) & ~field) | (along & field)).block;
}

} // namespace bakestone
