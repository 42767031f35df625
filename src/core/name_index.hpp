#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace bakestone {

/// Finds places in somebody else's list by name, with one allocation for the whole list. Each call is told
/// how to get the name at a place, so the list may move.
class NameIndex {
public:
    /// With room for that many names.
    explicit NameIndex(std::size_t count = 0) : slots_(std::bit_ceil(count + count / 2 + 1)) {}

    /// Gives the place that the name now has: `place`, unless it had one already.
    template <class NameAt>
    std::size_t add(std::size_t place, NameAt nameAt) {
        const std::string_view name = nameAt(place);
        const std::uint32_t hash = hashOf(name);
        Slot& slot = slots_[slotOf(name, hash, nameAt)];
        if (slot.place == kEmpty) {
            slot = {hash, static_cast<std::uint32_t>(place)};
        }
        return slot.place;
    }

    template <class NameAt>
    [[nodiscard]] std::optional<std::size_t> find(std::string_view name, NameAt nameAt) const {
        const std::uint32_t place = slots_[slotOf(name, hashOf(name), nameAt)].place;
        return place != kEmpty ? std::optional<std::size_t>(place) : std::nullopt;
    }

private:
    static constexpr std::uint32_t kEmpty = ~std::uint32_t{0};

    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t place = kEmpty;
    };

    /// Another in each run, so that no file can be made whose names crowd one stretch of the slots.
    [[nodiscard]] static std::uint32_t hashOf(std::string_view name);

    /// The one that holds the name, or else the one that would.
    template <class NameAt>
    [[nodiscard]] std::size_t slotOf(std::string_view name, std::uint32_t hash, NameAt nameAt) const {
        const std::size_t mask = slots_.size() - 1;
        std::size_t at = hash & mask;
        while (slots_[at].place != kEmpty && (slots_[at].hash != hash || nameAt(slots_[at].place) != name)) {
            at = (at + 1) & mask;
        }
        return at;
    }

    std::vector<Slot> slots_;
};

} // namespace bakestone
