#include "field.hpp"
#include "game/kit/body.hpp"

namespace game {
namespace {

void runBody(Body& body, const Scenery& field, const glm::dvec3& velocity, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        body.steer(velocity, 50.0);
        body.step(field.terrain());
    }
}

TEST_CASE("body: a force moves it by its mass") {
    const Scenery field = fieldWith();
    Body body{.position = onField(0, 0), .mass = 2.0};
    body.steer({100, 0, 0}, 40.0);
    body.step(field.terrain());
    CHECK(gap(body.velocity, {1, 0, 0}) < 1e-9);
    CHECK(gap(body.position, onField(0.05, 0)) < 1e-9);
    CHECK(body.onGround);
}

TEST_CASE("body: it slides along a wall, and no speed takes it through") {
    const Scenery field = fieldWith({{{2, 4, 0}, "stone"}, {{2, 4, 1}, "stone"}, {{2, 4, 2}, "stone"}});
    Body body{.position = onField(0.5, 0.5)};
    body.kick({200, 0, 0});
    body.step(field.terrain());
    CHECK(body.position.x == Approx(1.7));
    CHECK(body.blocked);
    runBody(body, field, {1, 0, 1}, 20);
    CHECK(gap(body.position, onField(1.7, 1.5)) < 1e-6);
}

TEST_CASE("body: it steps onto a slab and wades out of the shallows") {
    const Scenery field = fieldWith(
        {{{2, 4, 0}, "oak_slab[type=bottom]"}, {{4, 3, 0}, "swamp:shallows"}, {{5, 3, 0}, "swamp:shallows"}});
    Body body{.position = onField(0.5, 0.5)};
    runBody(body, field, {2, 0, 0}, 20);
    CHECK(gap(body.position, {2.5, 4.5, 0.5}) < 1e-6);
    runBody(body, field, {2, 0, 0}, 29);
    CHECK(body.position.y == Approx(3.0 + 9.0 / 16.0));
    runBody(body, field, {2, 0, 0}, 21);
    CHECK(gap(body.position, onField(7.5, 0.5)) < 1e-6);
}

TEST_CASE("body: a walker stops at the edge of a drop, and a flier goes on") {
    const Scenery field = fieldWith();
    Body walker{.position = onField(22, 0.5)};
    Body flier{.position = onField(22, 0.5), .flies = true};
    runBody(walker, field, {2, 0, 0}, 60);
    runBody(flier, field, {2, 0, 0}, 60);
    CHECK(gap(walker.position, onField(23.95, 0.5)) < 0.06);
    CHECK(gap(flier.position, onField(28, 0.5)) < 1e-6);
}

} // namespace
} // namespace game
