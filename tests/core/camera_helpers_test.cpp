#include "support/test.hpp"

#include <bakestone/core/fly_camera.hpp>
#include <bakestone/core/follow_camera.hpp>

namespace bakestone::test {
namespace {

TEST_CASE("A fly camera takes over from an orbit camera, and moves level") {
    const OrbitCamera orbit{.target = {3.0, 4.0, 5.0}, .yaw = 2.0F, .pitch = 0.6F};
    FlyCamera fly{.position = orbit.camera(1.0F).position};
    fly.lookAt(orbit.target);
    CHECK(gap(glm::vec2(fly.yaw, fly.pitch), glm::vec2(2.0F, 0.6F)) < 1e-5);
    CHECK(gap(fly.camera(1.0F).view, orbit.camera(1.0F).view) < 1e-5);

    fly = {};
    fly.turn(glm::radians(90.0F), 9.0F);
    CHECK(gap(fly.camera(1.0F).forward(), glm::vec3(0, -1, 0)) < 1e-5);
    fly.move({1.0F, 2.0F, 3.0F}); // Facing west, its right is north.
    CHECK(gap(fly.position, glm::dvec3(-3.0, 2.0, -1.0)) < 1e-5);
}

TEST_CASE("A follow camera closes in without overshoot, the same at any frame rate") {
    const int steps = GENERATE(1, 7, 240);
    FollowCamera camera{.lag = 0.5F};
    for (int i = 0; i < steps; ++i) {
        camera.follow({10.0, 0.0, 0.0}, glm::vec2(0.5F), 1.0F / static_cast<float>(steps));
        CHECK(camera.orbit.target.x < 10.0);
    }
    CHECK(camera.orbit.target.x == Approx(10.0 * (1.0 - 5.0 * std::exp(-4.0))));
}

TEST_CASE("A follow camera leans towards the cursor, whichever way it faces") {
    FollowCamera camera{.lag = 0.0F, .lean = 2.0F};
    camera.orbit.yaw = GENERATE(0.0F, 2.0F);
    camera.follow(glm::dvec3(0.0), {7.0F, 0.5F}, 0.1F);
    CHECK(glm::length(camera.orbit.target) == Approx(2.0));
    camera.follow(glm::dvec3(0.0), {1.0F, 0.0F}, 0.1F);
    camera.follow(glm::dvec3(NAN), {1.0F, 0.0F}, 0.1F);
    const glm::vec3 target = camera.camera(1.0F).project(glm::dvec3(0.0));
    CHECK(target.x < 0.45F);
    CHECK(target.y > 0.55F);
}

} // namespace
} // namespace bakestone::test
