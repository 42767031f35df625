#include "field.hpp"
#include "game/rules/buzzer.hpp"

#include <algorithm>
#include <utility>

namespace game {
namespace {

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

} // namespace
} // namespace game
