#include "field.hpp"
#include "game/kit/input.hpp"

#include <utility>
#include <vector>

namespace game {
namespace {

TEST_CASE("input: an axis speeds up, reverses from the middle and comes back") {
    InputAxis axis;
    for (const auto& [held, value] :
         {std::pair(1, 0.4), {1, 0.8}, {1, 1.0}, {-1, -0.4}, {-1, -0.8}, {0, -0.3}, {0, 0.0}}) {
        axis.tick(held);
        CHECK(axis.value() == Approx(value).margin(1e-9));
    }
}

TEST_CASE("input: a diagonal is no faster, and a held button is one press") {
    Input input;
    std::vector<double> pressedAt;
    std::vector<int> heldFor;
    input.firePressed.connect([&](const glm::dvec3& aim) { pressedAt.push_back(aim.x); });
    input.fireReleased.connect([&](int ticks) { heldFor.push_back(ticks); });
    for (int tick = 0; tick < 10; ++tick) {
        input.tick({.move = {1, -1}, .aim = {tick, 0, 0}, .fire = tick >= 2 && tick < 6});
    }
    CHECK(gap(input.direction(), {std::sqrt(0.5), 0.0, -std::sqrt(0.5)}) < 1e-9);
    CHECK(pressedAt == std::vector{2.0});
    CHECK(heldFor == std::vector{4});
}

} // namespace
} // namespace game
