#pragma once

#include <bakestone/block/item_stack.hpp>

#include <array>
#include <cstdint>

namespace bakestone {

class ItemFacts;

/// A weighted mean, rounded down.
class MeanColor {
public:
    void add(Color color, std::uint64_t weight);
    /// Nothing until one has been added.
    [[nodiscard]] std::optional<Color> color() const;

private:
    std::array<std::uint64_t, 3> sums_{};
    std::uint64_t weight_ = 0;
};

/// From `potion_contents`, or from a whole `tag`. Nothing for a potion with no effect, such as water.
[[nodiscard]] std::optional<Color> potionColorOf(const NbtTag& contents, const ItemFacts& facts,
                                                 const FaultHandler& report);

} // namespace bakestone
