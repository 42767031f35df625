#include "field.hpp"
#include "game/rules/actor.hpp"

namespace game {
namespace {

TEST_CASE("actor: a hurt knocks it back by its mass, and flashes it") {
    Actor actor({.mass = 2.0}, 10);
    actor.health.hurt({.points = 1, .impulse = {6, 0, 0}});
    CHECK(actor.body.velocity == glm::dvec3(3, 0, 0));
    CHECK(actor.mob.hurtTime > 0);
}

} // namespace
} // namespace game
