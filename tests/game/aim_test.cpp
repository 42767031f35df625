#include "field.hpp"
#include "game/kit/aim.hpp"

namespace game {
namespace {

TEST_CASE("aim: the cursor's ray meets the player's plane") {
    const Camera camera = Camera::perspective({0, 15, 10}, {0, 5, 0}, glm::radians(90.0F), 1.0F);
    CHECK(gap(aimPoint(camera, {0.5F, 0.5F}, 5.0), {0, 5, 0}) < 1e-3);
    CHECK(gap(aimPoint(camera, {0.5F, 1.0F}, 5.0), {0, 5, 10}) < 1e-3); // Straight down.
    CHECK(gap(aimPoint(camera, {1.0F, 0.5F}, 5.0), {std::sqrt(200.0), 5, 0}) < 1e-3);
    CHECK(aimPoint(camera, {0.5F, -0.1F}, 5.0).z < -100.0); // Above the horizon.
    CHECK(turnTowards(170.0F, -100.0F, 30.0F) == Approx(-160.0F));
}

} // namespace
} // namespace game
