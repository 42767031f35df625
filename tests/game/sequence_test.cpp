#include "field.hpp"
#include "game/kit/sequence.hpp"

#include <memory>

namespace game {
namespace {

Sequence countSlowly(std::shared_ptr<int> count) { // NOLINT(performance-unnecessary-value-param)
    ++*count;
    co_await Ticks{3};
    ++*count;
}

TEST_CASE("sequence: it waits for ticks, and frees its frame when abandoned") {
    const auto count = std::make_shared<int>(0);
    {
        Sequence abandoned = countSlowly(count);
        CHECK(count.use_count() == 2);
    }
    CHECK(count.use_count() == 1);

    Sequence sequence = countSlowly(count);
    for (const int expected : {1, 1, 1, 2, 2}) {
        sequence.tick();
        CHECK(*count == expected);
        CHECK(sequence.done() == (expected == 2));
    }
}

} // namespace
} // namespace game
