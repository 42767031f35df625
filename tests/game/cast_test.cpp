#include "field.hpp"
#include "game/rules/buzzer.hpp"
#include "game/rules/pickup.hpp"
#include "game/rules/witch.hpp"

#include <vector>

namespace game {
namespace {

TEST_CASE("hunter: runs one way while facing and firing another") {
    const Scenery field = fieldWith();
    Dice dice(1);
    Hunter hunter(onField(0, 0));
    std::vector<Ray> shots;
    hunter.fired.connect([&](const Ray& ray) { shots.push_back(ray); });
    for (int tick = 0; tick < 20; ++tick) {
        hunter.tick({.move = {0, -1}, .aim = {-1000, 0, 0}, .fire = true}, field.terrain(), dice);
    }
    CHECK(gap(hunter.body.velocity, {0, 0, -Hunter::kRunSpeed}) < 1e-9);
    CHECK(hunter.mob.bodyYaw == Approx(90.0).margin(0.5));
    REQUIRE(shots.size() == 7);
    CHECK(gap(shots.back().direction, {-1, 0, 0}) < 0.045);
    CHECK(shots.back().direction.y != shots.front().direction.y);
    // Half way through a tick it is drawn half a tick's way back.
    CHECK(MobFrame(hunter.mob, 0.5F).position.z == Approx(hunter.body.position.z + 0.14));
}

TEST_CASE("buzzer: it sleeps until woken, then chases, overshoots and turns back") {
    const Scenery field = fieldWith();
    Actor prey({.position = onField(0, 8)}, 1000);
    Buzzer buzzer(onField(0, 0));
    buzzer.tick(prey, field.terrain());
    CHECK(buzzer.body.position == onField(0, 0));

    buzzer.awake = true;
    double farthest = 0.0;
    double nearestAfter = 100.0;
    for (int tick = 0; tick < 100; ++tick) {
        buzzer.tick(prey, field.terrain());
        farthest = std::max(farthest, buzzer.body.position.z);
        nearestAfter = tick > 50
                           ? std::min(nearestAfter, flatDistance(buzzer.body.position, prey.body.position))
                           : 100.0;
    }
    CHECK(farthest > 10.0);
    CHECK(nearestAfter < Buzzer::kZapRange);
}

TEST_CASE("buzzer: it zaps only when close, facing and recharged") {
    const Scenery field = fieldWith();
    Actor prey({.position = onField(3, 9)}, 1000);
    Buzzer buzzer(onField(0, 0));
    buzzer.awake = true;
    int zaps = 0;
    int lastZap = -Buzzer::kRechargeTicks;
    buzzer.zapped.connect([&] {
        const glm::dvec3 towards = flatDirection(buzzer.body.position, prey.body.position);
        CHECK(flatDistance(buzzer.body.position, prey.body.position) < Buzzer::kZapRange);
        CHECK(glm::dot(towards, headingOf(buzzer.mob.bodyYaw)) > std::cos(glm::radians(Buzzer::kZapDegrees)));
        CHECK(buzzer.mob.tickCount - std::exchange(lastZap, buzzer.mob.tickCount) >= Buzzer::kRechargeTicks);
        ++zaps;
    });
    for (int tick = 0; tick < 600; ++tick) {
        buzzer.tick(prey, field.terrain());
    }
    CHECK(zaps >= 4);
    CHECK(prey.health.points() == 1000 - zaps * Buzzer::kZapDamage);
}

TEST_CASE("witch: she throws at her prey, and drinks her one potion when badly hurt") {
    const Scenery field = fieldWith();
    Dice dice(1);
    const Actor prey({.position = onField(0, 7)}, 100);
    Witch witch(onField(0, 0), Witch::Rank::Sister);
    int throws = 0;
    int drinks = 0;
    witch.threw.connect([&](const Potion& potion) {
        CHECK(flatDistance(potion.target, prey.body.position) < Potion::kSplashRadius);
        ++throws;
    });
    witch.drank.connect([&] { ++drinks; });
    const auto wait = [&](int ticks) {
        for (; ticks > 0; --ticks) {
            witch.tick(prey, field.terrain(), dice);
        }
    };
    wait(100);
    CHECK(throws == 0);
    witch.awake = true;
    wait(100);
    CHECK(throws >= 2);
    CHECK(drinks == 0);

    witch.health.hurt({.points = witch.health.points() / 2});
    wait(1);
    CHECK(witch.doing() == Witch::Doing::Drinking);
    wait(Witch::kDrinkTicks);
    CHECK(witch.health.fraction() == Approx(0.5 + 1.0 / 3.0).margin(0.01));
    witch.health.hurt({.points = witch.health.points() / 2});
    wait(100);
    CHECK(drinks == 1);
}

TEST_CASE("potion: it lands on its target on time, unless a block is in the way") {
    const auto flight = [](const Scenery& field) {
        Potion potion{.start = {0.5, 4.5, 0.5}, .target = onField(8.5, 0.5)};
        std::optional<glm::dvec3> burst;
        while (!burst) {
            burst = potion.tick(field.terrain());
        }
        return std::pair(*burst, potion.age);
    };
    const auto [landed, ticks] = flight(fieldWith());
    CHECK(gap(landed, onField(8.5, 0.5)) < 1e-6);
    CHECK(ticks == Potion::kFlightTicks);
    CHECK(flight(fieldWith({{{4, 7, 0}, "stone"}})).first.x == Approx(4.0));
}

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
