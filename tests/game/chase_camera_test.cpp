#include "field.hpp"
#include "game/view/chase_camera.hpp"

namespace game {
namespace {

TEST_CASE("chase camera: it leans to the cursor, and a shake dies away without moving the aim") {
    ChaseCamera camera;
    camera.jumpTo({0, 0, 0});
    const glm::dvec3 rest = camera.focus();
    camera.shake(0.5);
    camera.update({0, 0, 0}, {0.5F, 0.5F}, 0.02F);
    CHECK(gap(camera.focus(), rest) < 1e-9);
    CHECK(gap(camera.shaken(1.0F).position, camera.steady(1.0F).position) > 0.2);
    for (int frame = 0; frame < 60; ++frame) {
        camera.update({10, 0, 0}, {1.0F, 0.5F}, 0.05F);
    }
    CHECK(gap(camera.focus(), rest + glm::dvec3(13.5, 0, 0)) < 0.01);
    CHECK(gap(camera.shaken(1.0F).position, camera.steady(1.0F).position) < 1e-6);
}

} // namespace
} // namespace game
