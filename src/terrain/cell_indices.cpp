#include "terrain/cell_indices.hpp"

#include <cstring>
#include <type_traits>

namespace bakestone {
namespace {

/// Calls `use` with a width of 1 to 8 bits as a constant, so that its loops are unrolled and vectorised.
template <class Use>
void withConstantBits(unsigned bits, Use&& use) {
    switch (bits) {
    case 1: return use(std::integral_constant<unsigned, 1>{});
    case 2: return use(std::integral_constant<unsigned, 2>{});
    case 4: return use(std::integral_constant<unsigned, 4>{});
    default: return use(std::integral_constant<unsigned, 8>{});
    }
}

} // namespace

CellIndices CellIndices::pack(const SectionStates& states, std::vector<StateId>& palette) {
    palette.assign(1, states[0]);
    CellIndices indices;
    if (std::memcmp(states.data(), states.data() + 1, sizeof states - sizeof(StateId)) == 0) {
        return indices;
    }
    // The last state met with each remainder, and its index. All start as the first cell's.
    constexpr std::size_t kGuesses = 512;
    std::array<StateId, kGuesses> guessed;
    std::array<std::uint16_t, kGuesses> guesses{};
    guessed.fill(states[0]);
    Wide wide;
    for (std::size_t row = 0; row < kSectionCells; row += kSectionSide) {
#pragma GCC unroll 16
        for (std::size_t x = 0; x < kSectionSide; ++x) {
            const StateId state = states[row + x];
            const std::size_t slot = static_cast<std::size_t>(state) % kGuesses;
            if (guessed[slot] != state) [[unlikely]] {
                guessed[slot] = state;
                guesses[slot] = static_cast<std::uint16_t>(placeIn(palette, guessed[slot]));
            }
            wide[row + x] = guesses[slot];
        }
    }
    indices.assign(wide, palette.size() - 1);
    return indices;
}

void CellIndices::unpack(const std::vector<StateId>& palette, SectionStates& states) const {
    if (bits_ == 0) {
        states.fill(palette.front());
    } else if (bits_ == 16) {
        std::ranges::transform(words_, states.begin(), [&](std::uint16_t index) { return palette[index]; });
    } else {
        withConstantBits(bits_, [&states, bytes = data(), entries = palette.data()](auto bits) {
            for (std::size_t byte = 0; byte < kSectionCells * bits / 8; ++byte) {
                const unsigned packed = bytes[byte];
                for (unsigned i = 0; i < 8 / bits; ++i) {
                    states[byte * (8 / bits) + i] = entries[packed >> i * bits & ((1U << bits) - 1)];
                }
            }
        });
    }
}

void CellIndices::set(std::size_t cell, std::size_t index) {
    if (index > mask_) {
        Wide wide;
        for (std::size_t i = 0; i < kSectionCells; ++i) {
            wide[i] = static_cast<std::uint16_t>((*this)[i]);
        }
        assign(wide, index);
    }
    if (bits_ != 0) {
        const std::size_t first = cell * bits_;
        std::uint16_t& word = words_[first / 16];
        word = static_cast<std::uint16_t>((word & ~(std::size_t{mask_} << first % 16)) | index << first % 16);
    }
}

void CellIndices::assign(const Wide& indices, std::size_t largest) {
    bits_ = static_cast<std::uint16_t>(std::bit_ceil(static_cast<unsigned>(std::bit_width(largest))));
    mask_ = static_cast<std::uint16_t>((1U << bits_) - 1);
    if (bits_ == 16) {
        words_.assign(indices.begin(), indices.end());
        return;
    }
    words_.resize(kSectionCells * bits_ / 16);
    withConstantBits(bits_, [&indices, bytes = reinterpret_cast<std::uint8_t*>(words_.data())](auto bits) {
        for (std::size_t byte = 0; byte < kSectionCells * bits / 8; ++byte) {
            unsigned packed = 0;
            for (unsigned i = 0; i < 8 / bits; ++i) {
                packed |= unsigned{indices[byte * (8 / bits) + i]} << i * bits;
            }
            bytes[byte] = static_cast<std::uint8_t>(packed);
        }
    });
}

} // namespace bakestone
