#include "terrain/cell_indices.hpp"

#include <cstring>
#include <type_traits>
#include <utility>

namespace bakestone {
namespace {

/// Calls `use` with a width of 1 to 16 bits as a constant, so that its loops are unrolled and vectorised.
template <class Use>
void withConstantBits(unsigned bits, Use&& use) {
    switch (bits) {
    case 1: return use(std::integral_constant<unsigned, 1>{});
    case 2: return use(std::integral_constant<unsigned, 2>{});
    case 4: return use(std::integral_constant<unsigned, 4>{});
    case 8: return use(std::integral_constant<unsigned, 8>{});
    default: return use(std::integral_constant<unsigned, 16>{});
    }
}

/// Room for a section's indices, in one allocation with its count of owners.
std::shared_ptr<std::uint16_t> allocateIndices(unsigned bits) {
    std::shared_ptr<std::uint16_t> words;
    withConstantBits(bits, [&words](auto width) {
        const auto made = std::make_shared<std::array<std::uint16_t, kSectionCells * width / 16>>();
        words = {made, made->data()};
    });
    return words;
}

} // namespace

CellIndices::CellIndices(const CellIndices& other)
    : words_(other.words_), bits_(other.bits_), mask_(other.mask_) {
    if (other.edited_) {
        unshare();
    }
}

void CellIndices::unshare() {
    const std::shared_ptr<std::uint16_t> shared = std::exchange(words_, allocateIndices(bits_));
    std::copy_n(shared.get(), kSectionCells * bits_ / 16, words_.get());
}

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
        return;
    }
    withConstantBits(bits_, [&states, words = words_.get(), entries = palette.data()](auto bits) {
        for (std::size_t word = 0; word < kSectionCells * bits / 16; ++word) {
            const unsigned packed = words[word];
            for (unsigned i = 0; i < 16 / bits; ++i) {
                states[word * (16 / bits) + i] = entries[packed >> i * bits & ((1U << bits) - 1)];
            }
        }
    });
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
        if (!edited_) {
            unshare();
            edited_ = true;
        }
        const std::size_t first = cell * bits_;
        std::uint16_t& word = words_.get()[first / 16];
        word = static_cast<std::uint16_t>((word & ~(std::size_t{mask_} << first % 16)) | index << first % 16);
    }
}

void CellIndices::assign(const Wide& indices, std::size_t largest) {
    bits_ = static_cast<std::uint16_t>(std::bit_ceil(static_cast<unsigned>(std::bit_width(largest))));
    mask_ = static_cast<std::uint16_t>((1U << bits_) - 1);
    words_ = allocateIndices(bits_);
    withConstantBits(bits_, [&indices, words = words_.get()](auto bits) {
        for (std::size_t word = 0; word < kSectionCells * bits / 16; ++word) {
            unsigned packed = 0;
            for (unsigned i = 0; i < 16 / bits; ++i) {
                packed |= unsigned{indices[word * (16 / bits) + i]} << i * bits;
            }
            words[word] = static_cast<std::uint16_t>(packed);
        }
    });
}

} // namespace bakestone
