#pragma once

#include <bakestone/terrain/section.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace bakestone {

/// A palette index for each cell of a section: no memory while all are 0, and a byte each while all are
/// small.
class CellIndices {
public:
    [[nodiscard]] std::size_t operator[](std::size_t cell) const {
        if (low_.empty()) {
            return 0;
        }
        return high_.empty() ? low_[cell] : low_[cell] | std::size_t{high_[cell]} << 8U;
    }

    void set(std::size_t cell, std::size_t index) {
        if (index != 0 || !low_.empty()) {
            low_.resize(kSectionCells);
            low_[cell] = static_cast<std::uint8_t>(index);
        }
        if (index > 255 || !high_.empty()) {
            high_.resize(kSectionCells);
            high_[cell] = static_cast<std::uint8_t>(index >> 8U);
        }
    }

    /// The indices themselves while each fits in a byte and not all are 0, else null.
    [[nodiscard]] const std::uint8_t* bytes() const {
        return high_.empty() && !low_.empty() ? low_.data() : nullptr;
    }
    [[nodiscard]] bool allZero() const { return low_.empty(); }

    /// Lists the different `values` in `palette`, and gives each cell's place in it.
    template <class Value>
    [[nodiscard]] static CellIndices pack(const std::array<Value, kSectionCells>& values,
                                          std::vector<Value>& palette) {
        palette.assign(1, values[0]);
        std::array<std::uint16_t, 1024> guesses{};
        std::array<std::uint16_t, kSectionCells> wide;
        for (std::size_t cell = 0; cell < kSectionCells; ++cell) {
            std::uint16_t& guess = guesses[static_cast<std::size_t>(values[cell]) % guesses.size()];
            if (palette[guess] != values[cell]) {
                guess = static_cast<std::uint16_t>(placeIn(palette, values[cell]));
            }
            wide[cell] = guess;
        }
        CellIndices indices;
        if (palette.size() > 1) {
            indices.low_.assign(wide.begin(), wide.end());
        }
        if (palette.size() > 256) {
            for (const std::uint16_t index : wide) {
                indices.high_.push_back(static_cast<std::uint8_t>(index >> 8U));
            }
        }
        return indices;
    }

    /// Adds `value` if it is new.
    template <class Value>
    [[nodiscard]] static std::size_t placeIn(std::vector<Value>& palette, const Value& value) {
        const auto index =
            static_cast<std::size_t>(std::find(palette.begin(), palette.end(), value) - palette.begin());
        if (index == palette.size()) {
            palette.push_back(value);
        }
        return index;
    }

private:
    std::vector<std::uint8_t> low_;
    std::vector<std::uint8_t> high_;
};

} // namespace bakestone
