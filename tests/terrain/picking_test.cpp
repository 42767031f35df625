#include "terrain/yard.hpp"

#include <glm/geometric.hpp>

#include <limits>

namespace bakestone::test {
namespace {

TEST_CASE("A ray meets a block's real shape") {
    Yard yard;
    const int far = 10'000'000;
    yard.set({far + 2, 0, -1}, "oak_stairs[facing=east]");
    yard.set({far + 2, 0, 2}, "oak_fence");
    yard.set({far + 20, 0, 2}, "stone");
    const Terrain& terrain = yard.terrain();

    const BlockHit riser = terrain.raycast({{far, 0.75, -0.5}, {1, 0, 0}}, 5.0).value();
    CHECK(riser.block == BlockPos(far + 2, 0, -1));
    CHECK(riser.state == stateOf("oak_stairs[facing=east]"));
    CHECK(riser.face == West);
    CHECK(gap(riser.point, {far + 2.5, 0.75, -0.5}) < 1e-6);
    CHECK_FALSE(terrain.raycast({{far, 0.75, -0.5}, {1, 0, 0}}, 2.4));

    const BlockHit tread =
        terrain.raycast({{far + 1.25, 1.5, -0.5}, glm::normalize(glm::dvec3(1, -1, 0))}, 5.0).value();
    CHECK(tread.face == Up);
    CHECK(tread.distance == Approx(std::sqrt(2.0)));

    CHECK(terrain.raycast({{far, 0.5, 2.5}, {1, 0, 0}}, 50.0).value().distance == Approx(2.375));
    CHECK(terrain.raycast({{far, 0.5, 2.2}, {1, 0, 0}}, 50.0).value().distance == Approx(20.0));
    CHECK_FALSE(terrain.raycast({{far, 0.5, 2.2}, {-1, 0, 0}}, std::numeric_limits<double>::infinity()));
}

TEST_CASE("A ray stops at water only when asked to") {
    Yard yard;
    yard.set({0, 0, 0}, "sand");
    yard.set({0, 1, 0}, "water");
    const Ray down{{0.5, 5, 0.5}, {0, -1, 0}};
    CHECK(yard.terrain().raycast(down, 10.0).value().point.y == Approx(1.0));
    CHECK(yard.terrain().raycast(down, 10.0, FluidPicking::Hit).value().point.y == Approx(1.0 + 8.0 / 9.0));
}

TEST_CASE("A ray passes plants only when asked to") {
    Yard yard;
    yard.set({1, 0, 0}, "sugar_cane");
    yard.set({3, 0, 0}, "stone");
    const Ray east{{0, 0.5, 0.4}, {1, 0, 0}};
    CHECK(yard.terrain().raycast(east, 10.0).value().block.x == 1);
    CHECK(yard.terrain().raycast(east, 10.0, FluidPicking::Ignore, PlantPicking::Ignore).value().block.x ==
          3);
}

TEST_CASE("The ground is the top of the nearest box below") {
    Yard yard;
    yard.set({-1, -5, 0}, "oak_stairs[facing=east]");
    yard.set({-1, -4, 0}, "poppy");
    const Terrain& terrain = yard.terrain();
    CHECK(terrain.groundBelow({-0.75, 300, 0.5}, 1000.0) == -4.5);
    CHECK(terrain.groundBelow({-0.25, -4, 0.5}, 0.0) == -4.0);
    CHECK_FALSE(terrain.groundBelow({-0.75, -1, 0.5}, 3.0));
    CHECK_FALSE(terrain.groundBelow({0.5, 0, 0.5}, 1e9));
    CHECK(terrain.boxesAt({-1, -4, 0}).empty());
    CHECK(terrain.boxesAt({-1, -5, 0}).size() == 2);
}

TEST_CASE("The outline follows the creases of a shape, and the cracks its quads") {
    Yard yard;
    yard.set({100, 0, 0}, "oak_stairs");
    yard.set({102, 0, 0}, "poppy");
    const auto linesAt = [&](const BlockPos& block) {
        DrawList list({100, 0, 0});
        yard.terrain().addSelectionOutline(list, block);
        return list.batches().empty() ? 0 : list.batches().front().size();
    };
    // A prism on an L: two hexagons and six lines between them.
    CHECK(linesAt({100, 0, 0}) == 18);
    CHECK(linesAt({102, 0, 0}) == 12);
    CHECK(linesAt({101, 0, 0}) == 0);

    DrawList list({90, 0, 0});
    yard.terrain().addBreakingOverlay(list, {100, 0, 0}, 0.35F);
    REQUIRE(list.batches().size() == 1);
    CHECK(list.batches().front().material.texture == builtinAssets().texture("block/destroy_stage_3"));
    CHECK(list.bounds() == WorldBox{{100, 0, 0}, {101, 1, 1}});
}

} // namespace
} // namespace bakestone::test
