#include "field.hpp"
#include "game/rules/pickup.hpp"

namespace game {
namespace {

TEST_CASE("pickup: gear changes places once, and food waits for hunger") {
    using enum Pickup::Result;
    Hunter hunter(onField(0, 0));
    Pickup helmet{Gear::Helmet, onField(0.5, 0)};
    CHECK(helmet.offerTo(hunter) == Swapped);
    CHECK(helmet.offerTo(hunter) == Left);
    CHECK((hunter.hat == Gear::Helmet && helmet.gear == Gear::RainHat && hunter.gun == Gear::Rifle));

    Pickup apple{Gear::Apple, onField(0, 0)};
    CHECK(apple.offerTo(hunter) == Left);
    hunter.health.hurt({.points = 90});
    CHECK(hunter.health.points() == 40);
    CHECK(apple.offerTo(hunter) == Eaten);
    CHECK(hunter.health.points() == 75);

    hunter.body.position.x = 5.0;
    CHECK(helmet.offerTo(hunter) == Left);
    hunter.body.position.x = 0.0;
    CHECK(helmet.offerTo(hunter) == Swapped);
    CHECK(hunter.health.armour == 0.0F);
}

} // namespace
} // namespace game
