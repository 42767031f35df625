#include "terrain/sight_lines.hpp"

namespace bakestone {
namespace {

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
