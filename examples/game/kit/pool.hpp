#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <optional>
#include <type_traits>
#include <utility>

namespace game {

/// Room for a fixed number of objects, which never move. A loop over it visits the live ones, and may spawn
/// and release as it goes.
template <class T, std::size_t Capacity>
class Pool {
    template <class Slot>
    class Iterator {
    public:
        Iterator(Slot* slot, Slot* end) : slot_(slot), end_(end) { skipFreeSlots(); }

        auto& operator*() const { return **slot_; }
        Iterator& operator++() {
            ++slot_;
            skipFreeSlots();
            return *this;
        }
        bool operator==(const Iterator&) const = default;

    private:
        void skipFreeSlots() {
            while (slot_ != end_ && !*slot_) {
                ++slot_;
            }
        }

        Slot* slot_;
        Slot* end_;
    };

public:
    /// Null when the pool is full: a game would rather go without one more than stop to grow.
    template <class... Arguments>
    T* spawn(Arguments&&... arguments) {
        const auto slot = std::ranges::find_if(slots_, [](const auto& each) { return !each; });
        return slot != slots_.end() ? &slot->emplace(std::forward<Arguments>(arguments)...) : nullptr;
    }

    /// Destroys one of this pool's objects.
    void release(const T& object) {
        const auto slot =
            std::ranges::find_if(slots_, [&](const auto& each) { return each && &*each == &object; });
        assert(slot != slots_.end());
        slot->reset();
    }

    void clear() {
        for (std::optional<T>& slot : slots_) {
            slot.reset();
        }
    }

    [[nodiscard]] std::size_t size() const {
        return std::ranges::count_if(slots_, [](const auto& each) { return each.has_value(); });
    }

    [[nodiscard]] auto begin() { return from(slots_, 0); }
    [[nodiscard]] auto end() { return from(slots_, Capacity); }
    [[nodiscard]] auto begin() const { return from(slots_, 0); }
    [[nodiscard]] auto end() const { return from(slots_, Capacity); }

private:
    static auto from(auto& slots, std::size_t index) {
        return Iterator<std::remove_reference_t<decltype(slots[0])>>(slots.data() + index,
                                                                     slots.data() + Capacity);
    }

    std::array<std::optional<T>, Capacity> slots_;
};

} // namespace game
