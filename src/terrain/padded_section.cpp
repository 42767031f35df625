#include "terrain/padded_section.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace bakestone {
namespace {

static_assert(std::endian::native == std::endian::little, "rows of cells are read as whole words");

/// Calls `copy(cell, paddedIndex, length)` for each run along x that a neighbour gives to the padded section.
/// The length is a constant, so that the copy is unrolled.
template <class Copy>
void forEachRun(std::size_t neighbour, Copy&& copy) {
    const glm::ivec3 side = neighbourOffset(neighbour);
    const auto firstOf = [](int way) { return way < 0 ? -1 : way * kSectionSide; };
    const glm::ivec3 first(firstOf(side.x), firstOf(side.y), firstOf(side.z));
    const int layers = side.y == 0 ? kSectionSide : 1;
    const int rows = side.z == 0 ? kSectionSide : 1;
    const auto run = [&](auto length) {
        for (int y = 0; y < layers; ++y) {
            std::size_t cell = cellOf(first) + static_cast<std::size_t>(y) * 256;
            auto index = static_cast<std::size_t>(PaddedSection::indexOf(first)) +
                         static_cast<std::size_t>(y) * PaddedSection::kStrideY;
            for (int z = 0; z < rows; ++z, cell += kSectionSide, index += PaddedSection::kStrideZ) {
                copy(cell, index, length);
            }
        }
    };
    if (side.x == 0) {
        run(std::integral_constant<std::size_t, kSectionSide>{});
    } else {
        run(std::integral_constant<std::size_t, 1>{});
    }
}

/// One bit of each of eight bytes, as one byte.
std::uint32_t gatherBits(const std::uint8_t* bytes, int bit) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, bytes, sizeof eight);
    return static_cast<std::uint32_t>((eight >> bit & 0x0101010101010101U) * 0x0102040810204080U >> 56U);
}

/// Sets each of `rows` from `rowAt(its padded row)`, and says whether any bit is set.
template <class RowAt>
bool fillRows(CellRows& rows, RowAt&& rowAt) {
    std::uint16_t any = 0;
    for (std::size_t y = 0; y < kSectionSide; ++y) {
        for (std::size_t z = 0; z < kSectionSide; ++z) {
            rows[y * kSectionSide + z] =
                static_cast<std::uint16_t>(rowAt((y + 1) * PaddedSection::kSide + z + 1) >> 1U);
            any |= rows[y * kSectionSide + z];
        }
    }
    return any != 0;
}

/// Floods the open cells of a section, 64 at a time: a word is four rows along x, and four words are a layer.
class OpenRegions {
public:
    explicit OpenRegions(const CellRows& opaque) {
        std::memcpy(open_.data(), opaque.data(), sizeof open_);
        for (std::uint64_t& word : open_) {
            word = ~word;
        }
    }

    /// Calls `visit` with the sides that each region touches, for the regions that touch any.
    template <class Visit>
    void forEach(Visit&& visit) {
        for (std::size_t word = 0; word < open_.size(); ++word) {
            const std::uint64_t outer = word < 4 || word >= 60 ? ~std::uint64_t{0}
                                        : word % 4 == 0        ? kWestCells | kEastCells | kNorthRow
                                        : word % 4 == 3        ? kWestCells | kEastCells | kSouthRow
                                                               : kWestCells | kEastCells;
            while (const std::uint64_t seeds = open_[word] & outer) {
                visit(flood(word, seeds & (~seeds + 1)));
            }
        }
    }

private:
    static constexpr std::uint64_t kWestCells = 0x0001000100010001U;
    static constexpr std::uint64_t kEastCells = kWestCells << 15U;
    static constexpr std::uint64_t kNorthRow = 0xFFFFU;
    static constexpr std::uint64_t kSouthRow = kNorthRow << 48U;

    static std::uint64_t growWithin(std::uint64_t cells, std::uint64_t open) {
        if (open == ~std::uint64_t{0}) {
            return open;
        }
        const auto widened = [open](std::uint64_t from) {
            return (from | (from << 1U & ~kWestCells) | (from >> 1U & ~kEastCells) | from << 16U |
                    from >> 16U) &
                   open;
        };
        for (std::uint64_t before = 0; before != cells;) {
            before = widened(widened(cells));
            cells = widened(before);
        }
        return cells;
    }

    void offer(std::size_t word, std::uint64_t cells) {
        const std::uint64_t fresh = cells & open_[word];
        seeds_[word] |= fresh;
        waiting_ |= static_cast<std::uint64_t>(fresh != 0) << word;
    }

    std::uint8_t flood(std::size_t start, std::uint64_t seed) {
        std::array<std::uint64_t, 4> byQuarter{};
        std::uint64_t wordsReached = 0;
        offer(start, seed);
        while (waiting_ != 0) {
            const auto word = static_cast<std::size_t>(std::countr_zero(waiting_));
            waiting_ &= waiting_ - 1;
            const std::uint64_t cells = growWithin(seeds_[word], open_[word]);
            seeds_[word] = 0;
            open_[word] &= ~cells;
            byQuarter[word % 4] |= cells;
            wordsReached |= std::uint64_t{1} << word;
            // Past an edge these offer the word to itself, where the cells are no longer open, or nothing.
            offer(word >= 4 ? word - 4 : word, cells);
            offer(word < 60 ? word + 4 : word, cells);
            offer((word - 1) % 64, word % 4 != 0 ? cells << 48U : 0);
            offer((word + 1) % 64, word % 4 != 3 ? cells >> 48U : 0);
        }
        const std::uint64_t all = byQuarter[0] | byQuarter[1] | byQuarter[2] | byQuarter[3];
        const std::array<std::uint64_t, 6> touches = {wordsReached & 15U,       wordsReached >> 60U,
                                                      byQuarter[0] & kNorthRow, byQuarter[3] & kSouthRow,
                                                      all & kWestCells,         all & kEastCells};
        unsigned sides = 0;
        for (std::size_t side = 0; side < touches.size(); ++side) {
            sides |= touches[side] != 0 ? 1U << side : 0U;
        }
        return static_cast<std::uint8_t>(sides);
    }

    std::array<std::uint64_t, 64> open_{};
    std::array<std::uint64_t, 64> seeds_{};
    std::uint64_t waiting_ = 0; ///< The words that have seeds.
};

} // namespace

void PaddedSection::copyBlocks(const Neighbourhood& world, BlockTable& table) {
    flagsPresent_ = 0;
    for (std::size_t neighbour = 0; neighbour < kNeighbourhoodSize; ++neighbour) {
        const SectionBlocks& blocks = *world.sections[neighbour]->blocks;
        const glm::ivec3 side = glm::abs(neighbourOffset(neighbour));
        if (side.x + side.y + side.z > 1) {
            // An edge or a corner gives fewer cells than its palette is likely to have entries.
            forEachRun(neighbour, [&](std::size_t cell, std::size_t index, auto length) {
                for (std::size_t x = 0; x < length; ++x) {
                    words_[index + x] = table.wordOf(blocks.at(cell + x));
                }
            });
            continue;
        }
        palette_.resize(std::max(palette_.size(), blocks.palette.size()));
        CellWord* const palette = palette_.data();
        for (std::size_t i = 0; i < blocks.palette.size(); ++i) {
            palette[i] = table.wordOf(blocks.palette[i]);
            flagsPresent_ |= neighbour == kNeighbourhoodCenter ? palette[i] : 0;
        }
        const auto copyBy = [&](auto wordAt) {
            forEachRun(neighbour, [&](std::size_t cell, std::size_t index, auto length) {
                for (std::size_t x = 0; x < length; ++x) {
                    words_[index + x] = wordAt(cell + x);
                }
            });
        };
        if (const std::uint8_t* bytes = blocks.indices.data(); blocks.indices.bits() == 8) {
            copyBy([palette, bytes](std::size_t cell) { return palette[bytes[cell]]; });
        } else if (blocks.indices.bits() == 0) {
            copyBy([word = palette[0]](std::size_t /*cell*/) { return word; });
        } else {
            copyBy([&](std::size_t cell) { return palette[blocks.indices[cell]]; });
        }
    }
    for (std::size_t i = 0; i < kCells; ++i) {
        flags_[i] = static_cast<std::uint8_t>(words_[i]);
    }
    gatherRows(cell_flag::kOpaque, opaque_);
}

void PaddedSection::copyLight(const Neighbourhood& world) {
    for (std::size_t neighbour = 0; neighbour < kNeighbourhoodSize; ++neighbour) {
        const SectionLight& light = world.sections[neighbour]->light;
        forEachRun(neighbour, [&](std::size_t cell, std::size_t index, auto length) {
            for (std::size_t x = 0; x < length; ++x) {
                light_[index + x] = light[cell + x];
            }
        });
    }
    static_assert(cell_flag::kDarkensCorners << 12U == LightSample::kDarkens &&
                  cell_flag::kOpaque << 12U == LightSample::kOpaque);
    for (std::size_t i = 0; i < kCells; ++i) {
        const std::uint16_t light = light_[i];
        const auto flags = static_cast<std::uint16_t>(
            (flags_[i] & (cell_flag::kDarkensCorners | cell_flag::kOpaque)) << 12U |
            ((light + 255U) & LightSample::kLit));
        samples_[i].block = flags | (light & LightSample::kLevel);
        samples_[i].sky = flags | light >> 4U;
    }
}

void PaddedSection::gatherRows(CellWord flag, PaddedRows& rows) const {
    const int bit = std::countr_zero(flag);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::uint8_t* bytes = &flags_[row * kSide];
        rows[row] =
            gatherBits(bytes, bit) | gatherBits(bytes + 8, bit) << 8U | gatherBits(bytes + 10, bit) << 10U;
    }
}

bool PaddedSection::findExposedBlocks(CellRows& rows) const {
    constexpr int kBit = std::countr_zero(cell_flag::kHasModel);
    return fillRows(rows, [&](std::size_t row) {
        const std::uint32_t buried = opaque_[row] & opaque_[row] << 1U & opaque_[row] >> 1U &
                                     opaque_[row - 1] & opaque_[row + 1] & opaque_[row - kSide] &
                                     opaque_[row + kSide];
        const std::uint8_t* bytes = &flags_[row * kSide + 1];
        return (gatherBits(bytes, kBit) << 1U | gatherBits(bytes + 8, kBit) << 9U) & ~buried;
    });
}

bool PaddedSection::findExposedFluid(CellWord fluid, CellRows& rows) const {
    PaddedRows wet;
    gatherRows(fluid, wet);
    const auto closed = [&](std::size_t row) { return wet[row] | opaque_[row]; };
    return fillRows(rows, [&](std::size_t row) {
        return wet[row] & ~(wet[row + kSide] & closed(row - kSide) & closed(row - 1) & closed(row + 1) &
                            closed(row) << 1U & closed(row) >> 1U);
    });
}

bool PaddedSection::findOpaque(CellRows& rows) const {
    return fillRows(rows, [&](std::size_t row) { return opaque_[row]; });
}

std::array<std::uint8_t, 6> findSightLines(const CellRows& opaque) {
    std::array<std::uint8_t, 6> lines{};
    OpenRegions(opaque).forEach([&](std::uint8_t sides) {
        for (std::size_t side = 0; side < lines.size(); ++side) {
            lines[side] |= (sides >> side & 1U) != 0 ? sides : 0;
        }
    });
    return lines;
}

} // namespace bakestone
