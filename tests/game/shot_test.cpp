#include "field.hpp"
#include "game/rules/shot.hpp"

#include <array>

namespace game {
namespace {

TEST_CASE("shot: the nearest living target or block takes it") {
    const Scenery field = fieldWith({{{8, 4, 0}, "stone"}, {{1, 4, 0}, "sugar_cane"}});
    Actor near({.position = onField(3, 0.5)}, 10);
    Actor far({.position = onField(5, 0.5)}, 10);
    Actor aside({.position = onField(2, 1.5)}, 10);
    Actor covered({.position = onField(10, 0.5)}, 10);
    const std::array targets{&covered, &near, &far, &aside};
    REQUIRE(field.terrain().raycast(kEastward, 20.0)->block.x == 1); // A cursor would stop at the reeds.

    const Shot first = traceShot(kEastward, 20.0, field.terrain(), targets);
    CHECK(first.victim == &near);
    CHECK(first.distance == Approx(2.0));
    CHECK(!first.block);
    near.health.hurt({.points = 10});
    CHECK(traceShot(kEastward, 20.0, field.terrain(), targets).victim == &far);
    far.health.hurt({.points = 10});
    const Shot last = traceShot(kEastward, 20.0, field.terrain(), targets);
    CHECK(last.victim == nullptr);
    CHECK(last.block->block == BlockPos(8, 4, 0));
    CHECK(last.distance == Approx(7.5));

    const Shot spent = traceShot(kEastward, 6.0, field.terrain(), targets);
    CHECK((spent.victim == nullptr && !spent.block && spent.distance == 6.0));
}

} // namespace
} // namespace game
