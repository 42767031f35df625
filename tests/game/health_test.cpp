#include "field.hpp"
#include "game/kit/health.hpp"

#include <vector>

namespace game {
namespace {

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

} // namespace
} // namespace game
