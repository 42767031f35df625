#pragma once

#include "terrain/packed_quads.hpp"

#include <algorithm>
#include <bit>
#include <vector>

namespace bakestone {

/// Builds a `PackedQuads::palette`, in which no entry comes twice.
class LightPalette {
public:
    /// For a section of that many quads.
    void reset(std::size_t quads) {
        const std::size_t most = std::min<std::size_t>(quads, QuadRecord::kMostEntries);
        const auto bits = static_cast<unsigned>(std::bit_width(most + most / 2) + 1);
        shift_ = 64 - bits;
        slots_.assign(std::size_t{1} << bits, kFree);
        words_.clear();
        overflowed_ = false;
    }

    [[nodiscard]] std::uint32_t entryOf(std::uint64_t light) {
        for (std::size_t slot = slotOf(light);; slot = next(slot)) {
            if (slots_[slot] == kFree) {
                return add(slot, {light});
            }
            if (words_[slots_[slot]] == light) {
                return slots_[slot];
            }
        }
    }

    [[nodiscard]] std::uint32_t entryOf(std::uint64_t light, Color tint) {
        const std::uint64_t color = std::bit_cast<std::uint32_t>(tint);
        for (std::size_t slot = slotOf(light + color);; slot = next(slot)) {
            const std::uint32_t entry = slots_[slot];
            if (entry == kFree) {
                return add(slot, {light, color});
            }
            if (words_[entry] == light && entry + 1 < words_.size() && words_[entry + 1] == color) {
                return entry;
            }
        }
    }

    [[nodiscard]] const std::vector<std::uint64_t>& words() const { return words_; }
    /// Whether it had no room for some entry, and gave a wrong one.
    [[nodiscard]] bool overflowed() const { return overflowed_; }

private:
    static constexpr std::uint32_t kFree = ~std::uint32_t{0};

    [[nodiscard]] std::size_t slotOf(std::uint64_t key) const { return key * 0x9E3779B97F4A7C15U >> shift_; }
    [[nodiscard]] std::size_t next(std::size_t slot) const { return (slot + 1) & (slots_.size() - 1); }

    std::uint32_t add(std::size_t slot, std::initializer_list<std::uint64_t> entry) {
        if (words_.size() >= QuadRecord::kMostEntries) {
            overflowed_ = true;
            return 0;
        }
        slots_[slot] = static_cast<std::uint32_t>(words_.size());
        for (const std::uint64_t word : entry) {
            words_.push_back(word);
        }
        return slots_[slot];
    }

    std::vector<std::uint32_t> slots_; ///< A hash table of entries, with room to spare.
    std::vector<std::uint64_t> words_;
    unsigned shift_ = 0;
    bool overflowed_ = false;
};

} // namespace bakestone
