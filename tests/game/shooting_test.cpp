#include "field.hpp"
#include "game/rules/explosion.hpp"
#include "game/rules/gun.hpp"
#include "game/rules/shot.hpp"
#include "game/rules/substance.hpp"

#include <array>
#include <vector>

namespace game {
namespace {

constexpr Ray kEastward{{0.5, 4.5, 0.5}, {1, 0, 0}};

TEST_CASE("gun: it keeps its rate, held or tapped, and stops when released") {
    const GunSpec spec{.shotsPerSecond = 7.0};
    Gun held;
    Gun tapped;
    CHECK(!held.tick(spec));
    held.pull();
    int heldShots = 0;
    int tappedShots = 0;
    for (int tick = 0; tick < 200; ++tick) {
        heldShots += held.tick(spec) ? 1 : 0;
        tick % 2 == 0 ? tapped.pull() : tapped.release();
        tappedShots += tapped.tick(spec) ? 1 : 0;
    }
    CHECK(heldShots == 70);
    CHECK(tappedShots <= 70);
    held.release();
    CHECK(!held.tick(spec));
}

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

TEST_CASE("actor: a hurt knocks it back by its mass, and flashes it") {
    Actor actor({.mass = 2.0}, 10);
    actor.health.hurt({.points = 1, .impulse = {6, 0, 0}});
    CHECK(actor.body.velocity == glm::dvec3(3, 0, 0));
    CHECK(actor.mob.hurtTime > 0);
}

TEST_CASE("substance: blocks are told apart by name") {
    const Assets& assets = testContent().assets;
    const auto of = [&](std::string_view name) { return substanceOf(assets, assets.state(name).value()); };
    CHECK(of("oak_log") == Substance::Wood);
    CHECK(of("oak_leaves") == Substance::Plant);
    CHECK(of("mossy_cobblestone") == Substance::Stone);
    CHECK(of("water_cauldron") == Substance::Metal);
    CHECK(of("swamp:shallows") == Substance::Water);
    CHECK(of("grass_block") == Substance::Earth);
}

TEST_CASE("scenery: shots chip a block, then break it and the one above; a restart mends both") {
    const BlockPos wall(3, 4, 0);
    Scenery field = fieldWith({{wall, "oak_planks"}, {{3, 5, 0}, "oak_planks"}});
    int chips = 0;
    std::vector<int> brokenAt;
    field.chipped.connect([&](const BlockPos&, StateId) { ++chips; });
    field.broken.connect([&](const BlockPos& block, StateId) { brokenAt.push_back(block.y); });
    const auto shoot = [&] {
        field.chip(wall, {field.terrain().raycast(kEastward, 10.0)->point, kEastward.direction}, 1);
        field.settle();
        return field.terrain().raycast(kEastward, 10.0);
    };

    CHECK(shoot()->distance == Approx(2.75)); // Wood takes four, so each digs a quarter.
    CHECK(shoot()->distance == Approx(3.0));
    CHECK(shoot()->distance == Approx(3.25));
    CHECK(!shoot());
    CHECK(chips == 3);
    CHECK(brokenAt == std::vector{4, 5});
    field.restore();
    CHECK(field.terrain().raycast(kEastward, 10.0)->distance == Approx(2.5));
    CHECK(!field.terrain().boxesAt({3, 5, 0}).empty());
}

TEST_CASE("scenery: a blast breaks what is near, chips what is farther, and spares the ground") {
    Scenery field = fieldWith({{{1, 4, 0}, "oak_planks"}, {{-2, 4, 0}, "stone"}, {{0, 4, 4}, "fern"}});
    std::vector<int> chipped;
    std::vector<int> broken;
    field.chipped.connect([&](const BlockPos& block, StateId) { chipped.push_back(block.x); });
    field.broken.connect([&](const BlockPos& block, StateId) { broken.push_back(block.x); });
    field.blast(kEastward.origin, 3.0);
    CHECK(chipped == std::vector{-2});
    CHECK(broken == std::vector{1});
}

TEST_CASE("explosion: it crackles, booms when its fuse is out, and smoulders") {
    using enum Blast::Stage;
    Dice dice(1);
    Signal<const Blast&> blasted;
    std::vector<std::pair<int, Blast::Stage>> steps;
    int tick = 0;
    blasted.connect([&](const Blast& blast) { steps.emplace_back(tick, blast.stage); });
    for (Sequence explosion = explode({0, 0, 0}, 2.0, blasted, dice); !explosion.done(); ++tick) {
        explosion.tick();
    }
    CHECK(fuseTicks(2.0) == 6);
    CHECK(steps == decltype(steps){{0, Crackle},
                                   {3, Crackle},
                                   {6, Boom},
                                   {11, Smoulder},
                                   {16, Smoulder},
                                   {21, Smoulder},
                                   {26, Smoulder}});
}

} // namespace
} // namespace game
