#pragma once

#include <bakestone/block/state_registry.hpp>
#include <bakestone/terrain/section.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <vector>

namespace bakestone {

static_assert(std::endian::native == std::endian::little, "packed cells are read as bytes and as words");

using SectionStates = std::array<StateId, kSectionCells>;

/// The place of `value` in `palette`, to which it is added if it is new.
template <class Value>
[[nodiscard]] std::size_t placeIn(std::vector<Value>& palette, const Value& value) {
    const auto index =
        static_cast<std::size_t>(std::find(palette.begin(), palette.end(), value) - palette.begin());
    if (index == palette.size()) {
        palette.push_back(value);
    }
    return index;
}

/// A palette index for each cell of a section, in as few bits as the largest needs.
///
/// Copies share their memory, except that memory which has been `set` is never shared. So other threads may
/// read a copy while the original is edited.
class CellIndices {
public:
    CellIndices() = default;
    CellIndices(const CellIndices& other);
    CellIndices(CellIndices&&) noexcept = default;
    CellIndices& operator=(const CellIndices& other) { return *this = CellIndices(other); }
    CellIndices& operator=(CellIndices&&) noexcept = default;
    ~CellIndices() = default;

    /// Lists the different `states` in `palette`, and gives each cell's place in it.
    [[nodiscard]] static CellIndices pack(const SectionStates& states, std::vector<StateId>& palette);
    void unpack(const std::vector<StateId>& palette, SectionStates& states) const;

    [[nodiscard]] std::size_t operator[](std::size_t cell) const {
        const std::size_t first = cell * bits_;
        return bits_ == 0 ? 0 : static_cast<unsigned>(words_.get()[first / 16]) >> first % 16 & mask_;
    }

    /// Widens every index if this one needs it.
    void set(std::size_t cell, std::size_t index);

    /// Of one index: 0, 1, 2, 4, 8 or 16.
    [[nodiscard]] unsigned bits() const { return bits_; }
    /// The indices in the order of their cells, lowest bits first. Null for 0 bits.
    [[nodiscard]] const std::uint8_t* data() const {
        return reinterpret_cast<const std::uint8_t*>(words_.get());
    }

private:
    using Wide = std::array<std::uint16_t, kSectionCells>;

    void assign(const Wide& indices, std::size_t largest);
    void unshare();

    std::shared_ptr<std::uint16_t> words_;
    std::uint16_t bits_ = 0;
    std::uint16_t mask_ = 0;
    bool edited_ = false;
};

} // namespace bakestone
