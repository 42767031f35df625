#pragma once

#include <functional>
#include <utility>
#include <vector>

namespace game {

/// Tells any number of listeners that something has happened, without knowing who they are.
///
///     Signal<const Damage&> damaged;
///     damaged.connect([](const Damage& damage) { ... });
///     damaged.emit({.points = 5});
template <class... Arguments>
class Signal {
public:
    /// What the listener refers to must last until the final `emit`. Not for use inside one.
    void connect(std::function<void(Arguments...)> listener) { listeners_.push_back(std::move(listener)); }

    /// Calls the listeners in the order that they were connected.
    void emit(Arguments... arguments) const {
        for (const auto& listener : listeners_) {
            listener(arguments...);
        }
    }

private:
    std::vector<std::function<void(Arguments...)>> listeners_;
};

} // namespace game
