#include "field.hpp"
#include "game/kit/aim.hpp"
#include "game/kit/dice.hpp"
#include "game/kit/fixed_step.hpp"
#include "game/kit/health.hpp"
#include "game/kit/input.hpp"
#include "game/kit/pool.hpp"
#include "game/kit/sequence.hpp"
#include "game/kit/trigger.hpp"

#include <memory>
#include <string>
#include <vector>

namespace game {
namespace {

TEST_CASE("signal: every listener gets the arguments, in the order connected") {
    Signal<int, const std::string&> signal;
    signal.emit(0, "unheard");
    std::string heard;
    signal.connect([&](int number, const std::string& word) { heard += std::to_string(number) + word; });
    signal.connect([&](int number, const std::string& word) { heard += word + std::to_string(-number); });
    signal.emit(7, "x");
    CHECK(heard == "7xx-7");
}

TEST_CASE("pool: it refuses when full, reuses what was released, and destroys it") {
    const auto token = std::make_shared<int>();
    Pool<std::shared_ptr<int>, 2> pool;
    const auto* first = pool.spawn(token);
    CHECK(pool.spawn(token) != nullptr);
    CHECK(pool.spawn(token) == nullptr);
    pool.release(*first);
    CHECK(token.use_count() == 2);
    CHECK(pool.spawn(token) == first);
    pool.clear();
    CHECK(token.use_count() == 1);
}

TEST_CASE("pool: a loop may release as it goes") {
    Pool<int, 8> pool;
    for (int number = 0; number < 5; ++number) {
        pool.spawn(number);
    }
    for (const int& number : pool) {
        if (number % 2 == 0) {
            pool.release(number);
        }
    }
    std::vector<int> left;
    for (const int number : pool) {
        left.push_back(number);
    }
    CHECK(left == std::vector{1, 3});
    CHECK(pool.size() == 2);
}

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

TEST_CASE("dice: a cone is filled evenly, out to its edge") {
    Dice dice(5);
    const glm::dvec3 axis = headingOf(30.0F);
    int inner = 0;
    double widest = 0.0;
    glm::dvec3 sum(0.0);
    for (int i = 0; i < 4000; ++i) {
        const glm::dvec3 direction = dice.withinCone(axis, 6.0);
        const double degrees = glm::degrees(std::acos(glm::dot(direction, axis)));
        inner += degrees < 3.0 ? 1 : 0;
        widest = std::max(widest, degrees);
        sum += direction;
    }
    CHECK(widest == Approx(5.95).margin(0.05));
    CHECK(inner == Approx(1000).margin(100)); // Half the angle has a quarter of the area.
    CHECK(gap(glm::normalize(sum), axis) < 0.004);
}

TEST_CASE("fixed step: any frame rate gives 20 ticks a second") {
    for (const int framesPerSecond : {7, 30, 144, 1000}) {
        FixedStep clock;
        int ticks = clock.advance(0.025);
        for (int frame = 0; frame < 3 * framesPerSecond; ++frame) {
            ticks += clock.advance(1.0 / framesPerSecond);
        }
        CHECK(ticks == 60);
        CHECK(clock.partialTick() == Approx(0.5));
    }
    CHECK(FixedStep().advance(60.0) == 5);
}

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

TEST_CASE("aim: the cursor's ray meets the player's plane") {
    const Camera camera = Camera::perspective({0, 15, 10}, {0, 5, 0}, glm::radians(90.0F), 1.0F);
    CHECK(gap(aimPoint(camera, {0.5F, 0.5F}, 5.0), {0, 5, 0}) < 1e-3);
    CHECK(gap(aimPoint(camera, {0.5F, 1.0F}, 5.0), {0, 5, 10}) < 1e-3); // Straight down.
    CHECK(gap(aimPoint(camera, {1.0F, 0.5F}, 5.0), {std::sqrt(200.0), 5, 0}) < 1e-3);
    CHECK(aimPoint(camera, {0.5F, -0.1F}, 5.0).z < -100.0); // Above the horizon.
    CHECK(turnTowards(170.0F, -100.0F, 30.0F) == Approx(-160.0F));
}

TEST_CASE("health: it tells of each hurt and of one death") {
    Health health(20);
    std::vector<int> told;
    health.damaged.connect([&](const Damage& damage) { told.push_back(damage.points); });
    health.died.connect([&](const Damage&) { told.push_back(-1); });
    health.hurt({.points = 5});
    health.heal(100);
    health.armour = 0.5F;
    health.hurt({.points = 12});
    CHECK(health.fraction() == Approx(0.7));
    health.hurt({.points = 100});
    health.heal(5);
    health.hurt({.points = 1});
    CHECK(told == std::vector{5, 6, 14, -1});
    CHECK(!health.alive());
}

TEST_CASE("trigger: it goes off once, when it is entered") {
    Trigger trigger({{0, 0, 0}, {2, 2, 2}});
    int count = 0;
    trigger.entered.connect([&] { ++count; });
    trigger.watch({3, 1, 1});
    CHECK(count == 0);
    trigger.watch({1, 1, 1});
    trigger.watch({1, 1, 1});
    trigger.spring();
    CHECK(count == 1);
}

} // namespace
} // namespace game
