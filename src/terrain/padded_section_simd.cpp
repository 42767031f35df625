// A row of a section is 16 cells, so all of this works on vectors of 16 bytes.

#include "core/prefetch.hpp"
#include "core/simd.hpp"
#include "terrain/padded_section.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "terrain/padded_section_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace bakestone::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::Full128<std::uint8_t> kBytes;
constexpr hn::Full128<std::uint16_t> kShorts;
using Row = hn::Vec<decltype(kBytes)>;

/// A palette's flags, to be looked up 16 at a time.
struct FlagTables {
    static constexpr std::size_t kMost = 256;

    std::array<std::uint8_t, kMost> walls;
    std::array<std::uint8_t, kMost> kinds;
    std::size_t size;
};

/// Each byte becomes two: its low `Bits`, and the next.
template <int Bits>
HWY_INLINE Row spread(Row packed) {
    const Row high = hn::BitCast(kBytes, hn::ShiftRight<Bits>(hn::BitCast(kShorts, packed)));
    return hn::InterleaveLower(kBytes, packed, high) & hn::Set(kBytes, (1U << Bits) - 1);
}

template <unsigned Bits>
HWY_INLINE Row loadIndices(const std::uint8_t* packed, std::size_t cell) {
    if constexpr (Bits == 0) {
        return hn::Zero(kBytes);
    } else if constexpr (Bits == 8) {
        return hn::LoadU(kBytes, packed + cell);
    } else {
        std::uint64_t word = 0;
        std::memcpy(&word, packed + cell * Bits / 8, 2 * Bits);
        Row row = spread<4>(hn::BitCast(kBytes, hn::Set(hn::Full128<std::uint64_t>(), word)));
        row = Bits <= 2 ? spread<2>(row) : row;
        return Bits == 1 ? spread<1>(row) : row;
    }
}

template <unsigned Bits>
HWY_INLINE void copyRow(const std::uint8_t* packed, std::size_t cell, const FlagTables& tables,
                        PaddedSection& to, std::size_t index) {
    Row indices = loadIndices<Bits>(packed, cell);
    Row walls = hn::Zero(kBytes);
    Row kinds = hn::Zero(kBytes);
    for (std::size_t first = 0; first < (Bits == 8 ? tables.size : 1); first += 16) {
        // Sets the top bit of any index outside these 16 entries.
        const Row within =
            Bits == 8 ? hn::SaturatedAdd(indices, hn::Set(kBytes, 0x70)) & hn::Set(kBytes, 0x8F) : indices;
        walls = walls | hn::TableLookupBytesOr0(hn::LoadU(kBytes, &tables.walls[first]), within);
        kinds = kinds | hn::TableLookupBytesOr0(hn::LoadU(kBytes, &tables.kinds[first]), within);
        indices = indices - hn::Set(kBytes, 16);
    }
    hn::StoreU(walls, kBytes, &to.walls[index]);
    hn::StoreU(kinds, kBytes, &to.kinds[index]);
}

template <unsigned Bits>
void copyShare(const NeighbourShare share, const std::uint8_t* packed, const FlagTables& tables,
               PaddedSection& to) {
    for (std::size_t y = 0; y < share.layers; ++y) {
        std::size_t cell = share.cell + y * 256;
        std::size_t index = share.index + y * PaddedSection::kStrideY;
        for (std::size_t z = 0; z < share.rows; ++z, cell += kSectionSide, index += PaddedSection::kStrideZ) {
            if (share.length > 1) {
                copyRow<Bits>(packed, cell, tables, to, index);
            } else {
                const unsigned entry =
                    Bits == 0 ? 0 : packed[cell * Bits / 8] >> cell * Bits % 8 & ((1U << Bits) - 1);
                to.walls[index] = tables.walls[entry];
                to.kinds[index] = tables.kinds[entry];
            }
        }
    }
}

void copyCellByCell(const NeighbourShare share, const SectionBlocks& blocks, BlockTable& table,
                    PaddedSection& to) {
    for (std::size_t y = 0; y < share.layers; ++y) {
        for (std::size_t z = 0; z < share.rows; ++z) {
            for (std::size_t x = 0; x < share.length; ++x) {
                const CellFlags flags = table.flagsOf(blocks.at(share.cell + y * 256 + z * kSectionSide + x));
                const std::size_t index =
                    share.index + y * PaddedSection::kStrideY + z * PaddedSection::kStrideZ + x;
                to.walls[index] = flags.walls;
                to.kinds[index] = flags.kind;
            }
        }
    }
}

void copyBlocks(const Neighbourhood& world, BlockTable& table, PaddedSection& to) {
    // Each is three hops from its cells, and the waits are better taken all at once.
    for (const SectionContents* section : world.sections) {
        prefetch(section->blocks.get());
    }
    for (std::size_t neighbour = 0; neighbour < kNeighbourhoodSize; ++neighbour) {
        const SectionBlocks& blocks = *world.sections[neighbour]->blocks;
        prefetch(blocks.palette.data());
        const NeighbourShare& share = kNeighbourShares[neighbour];
        const std::size_t bits = blocks.indices.bits();
        const std::size_t layerBytes = std::max<std::size_t>(share.rows * 2 * bits, 1);
        for (std::size_t y = 0; y < share.layers && bits != 0; ++y) {
            prefetch(std::as_bytes(
                std::span(blocks.indices.data() + (share.cell / 16 + y * 16) * 2 * bits, layerBytes)));
        }
    }
    FlagTables tables{};
    for (std::size_t neighbour = 0; neighbour < kNeighbourhoodSize; ++neighbour) {
        const SectionBlocks& blocks = *world.sections[neighbour]->blocks;
        const NeighbourShare& share = kNeighbourShares[neighbour];
        tables.size = blocks.palette.size();
        if (blocks.indices.bits() > 8 ||
            tables.size > std::min(share.layers * share.rows * share.length, FlagTables::kMost)) {
            copyCellByCell(share, blocks, table, to);
            continue;
        }
        for (std::size_t i = 0; i < tables.size; ++i) {
            const CellFlags flags = table.flagsOf(blocks.palette[i]);
            tables.walls[i] = flags.walls;
            tables.kinds[i] = flags.kind;
        }
        constexpr std::array kByBits = {copyShare<0>, copyShare<1>, copyShare<2>, copyShare<4>, copyShare<8>};
        kByBits[std::bit_width(blocks.indices.bits())](share, blocks.indices.data(), tables, to);
    }
    to.kindsPresent = 0;
    for (const PaletteEntry& entry : world.center().palette) {
        to.kindsPresent |= table.flagsOf(entry).kind;
    }
}

/// One bit for each byte that has `flag`.
HWY_INLINE std::uint16_t bitsWith(Row row, std::uint8_t flag) {
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(kBytes, hn::TestBit(row, hn::Set(kBytes, flag)), bits.data());
    return static_cast<std::uint16_t>(bits[0] | bits[1] << 8U);
}

/// Fills `rows`, and gives the bits of the layers that have any.
unsigned findExposedFluid(const PaddedSection& padded, std::uint8_t fluid, CellRows& rows) {
    const Row closing = hn::Set(kBytes, fluid | CellFlags::kOpaque);
    unsigned layers = 0;
    for (int y = 0; y < kSectionSide; ++y) {
        unsigned any = 0;
        for (int z = 0; z < kSectionSide; ++z) {
            const std::uint8_t* kinds = &padded.kinds[PaddedSection::indexOf({0, y, z})];
            Row closed = hn::LoadU(kBytes, kinds + PaddedSection::kStrideY) & hn::Set(kBytes, fluid);
            for (const int step :
                 {-PaddedSection::kStrideY, -PaddedSection::kStrideZ, PaddedSection::kStrideZ, -1, 1}) {
                closed = hn::Min(closed, hn::LoadU(kBytes, kinds + step) & closing);
            }
            const std::uint16_t bits =
                bitsWith(hn::IfThenElseZero(closed == hn::Zero(kBytes), hn::LoadU(kBytes, kinds)), fluid);
            rows[y * kSectionSide + z] = bits;
            any |= bits;
        }
        layers |= any != 0 ? 1U << y : 0U;
    }
    return layers;
}

HWY_INLINE std::uint16_t findExposedBlocks(const std::uint8_t* walls, const std::uint8_t* kinds) {
    Row buried = hn::LoadU(kBytes, kinds);
    for (const int step : PaddedSection::kSteps) {
        buried = buried & hn::LoadU(kBytes, kinds + step);
    }
    return bitsWith(hn::LoadU(kBytes, walls), CellFlags::kHasModel) & ~bitsWith(buried, CellFlags::kOpaque);
}

/// Lists those of a row's cells whose bits are set, and fills the row's `open` and `doubtful`.
HWY_INLINE std::uint16_t* listBlocks(const PaddedSection& padded, std::size_t cell, std::uint16_t bits,
                                     std::uint16_t* list, ExposedCells& cells) {
    const std::uint8_t* walls = &padded.walls[PaddedSection::indexOf(cellOffset(cell))];
    Row hidden = hn::Zero(kBytes);
    Row doubtful = hn::Zero(kBytes);
    for (const Direction side : kDirections) {
        const Row beside = hn::LoadU(kBytes, walls + PaddedSection::kSteps[indexOf(side)]);
        const Row face = hn::Set(kBytes, CellFlags::hides(side));
        hidden = hidden | (beside & face);
        doubtful =
            doubtful | hn::IfThenElseZero(hn::TestBit(beside, hn::Set(kBytes, CellFlags::kMayHide)), face);
    }
    hn::StoreU(hn::AndNot(hidden, hn::Set(kBytes, 0x7F)), kBytes, &cells.open[cell]);
    hn::StoreU(hn::AndNot(hidden, doubtful), kBytes, &cells.doubtful[cell]);
    for (const unsigned half : {0U, 8U}) {
        const std::array<std::uint8_t, 8> kept = {static_cast<std::uint8_t>(bits >> half)};
        const auto numbers = hn::Iota(kShorts, 0) + hn::Set(kShorts, static_cast<std::uint16_t>(cell + half));
        list += hn::CompressBitsStore(numbers, kept.data(), kShorts, list);
    }
    return list;
}

void findExposed(const PaddedSection& padded, ExposedCells& cells) {
    CellRows blocks;
    std::array<std::uint8_t, 256> rowsWithBlocks;
    std::size_t rows = 0;
    for (int y = 0; y < kSectionSide; ++y) {
        for (int z = 0; z < kSectionSide; ++z) {
            const auto row = static_cast<std::size_t>(y) * kSectionSide + z;
            const int index = PaddedSection::indexOf({0, y, z});
            const std::uint16_t exposed = findExposedBlocks(&padded.walls[index], &padded.kinds[index]);
            cells.opaque[row] = bitsWith(hn::LoadU(kBytes, &padded.kinds[index]), CellFlags::kOpaque);
            blocks[row] = exposed;
            rowsWithBlocks[rows] = static_cast<std::uint8_t>(row);
            rows += exposed != 0 ? 1 : 0;
        }
    }
    unsigned layers = 0;
    std::uint16_t* list = cells.blockCells.data();
    for (const std::size_t row : std::span(rowsWithBlocks).first(rows)) {
        list = listBlocks(padded, row * kSectionSide, blocks[row], list, cells);
        layers |= 1U << row / kSectionSide;
    }
    cells.blockCount = static_cast<std::size_t>(list - cells.blockCells.data());
    for (ExposedFluid& fluid : cells.fluids) {
        fluid.layers =
            (padded.kindsPresent & fluid.flag) != 0 ? findExposedFluid(padded, fluid.flag, fluid.rows) : 0;
        layers |= fluid.layers;
    }
    cells.layers = layers;
}

/// The two planes of a section's light.
struct Nibbles {
    explicit Nibbles(const SectionContents& section)
        : block(section.light.block()), sky(section.light.sky()) {}

    const std::uint8_t* block;
    const std::uint8_t* sky;
};

/// `rows` padded rows from `index` on, out of `middle`, from its cell `cell` on, and the sections west and
/// east of it.
HWY_INLINE void copyLightRows(const SectionContents* const* middle, std::size_t cell, std::size_t rows,
                              std::size_t index, PaddedSection& to) {
    const Nibbles west(*middle[-1]);
    const Nibbles own(*middle[0]);
    const Nibbles east(*middle[1]);
    for (std::size_t byte = cell / 2; rows > 0;
         --rows, byte += kSectionSide / 2, index += PaddedSection::kStrideZ) {
        const Row sky =
            hn::BitCast(kBytes, hn::ShiftLeft<4>(hn::BitCast(kShorts, loadIndices<4>(own.sky + byte, 0))));
        const Row light = loadIndices<4>(own.block + byte, 0) | sky;
        const Row kinds = hn::LoadU(kBytes, &to.kinds[index]);
        hn::StoreU(hn::BitCast(kShorts, hn::InterleaveLower(kBytes, light, kinds)), kShorts,
                   &to.samples[index]);
        hn::StoreU(hn::BitCast(kShorts, hn::InterleaveUpper(kBytes, light, kinds)), kShorts,
                   &to.samples[index + 8]);
        to.samples[index - 1] = static_cast<LightSample>(
            west.block[byte + 7] >> 4U | (west.sky[byte + 7] & 0xF0U) | to.kinds[index - 1] << 8U);
        to.samples[index + 16] = static_cast<LightSample>(
            (east.block[byte] & 15U) | (east.sky[byte] & 15U) << 4U | to.kinds[index + 16] << 8U);
    }
}

void copyLight(const Neighbourhood& world, unsigned layers, PaddedSection& to) {
    for (unsigned left = layers | layers << 1U | layers << 2U; left != 0; left &= left - 1) {
        const int y = std::countr_zero(left) - 1;
        const SectionContents* const* middle =
            &world.sections[kNeighbourhoodCenter] + std::ptrdiff_t{y >> 4} * 9;
        copyLightRows(middle - 3, cellOf({0, y, -1}), 1, PaddedSection::indexOf({0, y, -1}), to);
        copyLightRows(middle, cellOf({0, y, 0}), kSectionSide, PaddedSection::indexOf({0, y, 0}), to);
        copyLightRows(middle + 3, cellOf({0, y, 16}), 1, PaddedSection::indexOf({0, y, 16}), to);
    }
}

} // namespace
} // namespace bakestone::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bakestone {

HWY_EXPORT(copyBlocks);
HWY_EXPORT(findExposed);
HWY_EXPORT(copyLight);

void PaddedSection::copyBlocks(const Neighbourhood& world, BlockTable& table) {
    HWY_DYNAMIC_DISPATCH(copyBlocks)(world, table, *this);
}

void PaddedSection::findExposed(ExposedCells& cells) const {
    HWY_DYNAMIC_DISPATCH(findExposed)(*this, cells);
}

void PaddedSection::copyLight(const Neighbourhood& world, unsigned layers) {
    HWY_DYNAMIC_DISPATCH(copyLight)(world, layers, *this);
}

} // namespace bakestone
#endif
