#pragma once

#include <coroutine>
#include <utility>

namespace game {

/// What a `Sequence` awaits: `co_await Ticks{4}` goes on four ticks later.
struct Ticks {
    int count = 1;
};

/// A coroutine that the game's clock drives, so that a series of events reads from top to bottom. It starts
/// at its first `tick`, and destroying it abandons it.
class Sequence {
public:
    // NOLINTBEGIN(readability-identifier-naming): the language picks these names.
    struct promise_type {
        int ticksLeft = 0;

        Sequence get_return_object() { return Sequence(Handle::from_promise(*this)); }
        static std::suspend_always initial_suspend() { return {}; }
        static std::suspend_always final_suspend() noexcept { return {}; }
        static void return_void() {}
        static void unhandled_exception() { throw; }

        std::suspend_always await_transform(Ticks wait) {
            ticksLeft = wait.count;
            return {};
        }
    };
    // NOLINTEND(readability-identifier-naming)

    Sequence(Sequence&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
    ~Sequence() {
        if (handle_) {
            handle_.destroy();
        }
    }

    void tick() {
        if (!done() && --handle_.promise().ticksLeft <= 0) {
            handle_.resume();
        }
    }

    [[nodiscard]] bool done() const { return handle_.done(); }

private:
    using Handle = std::coroutine_handle<promise_type>;

    explicit Sequence(Handle handle) : handle_(handle) {}

    Handle handle_;
};

} // namespace game
