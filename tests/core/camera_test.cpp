#include "support/test.hpp"

#include <bakestone/core/orbit_camera.hpp>

#include <glm/ext/matrix_transform.hpp>

using namespace bakestone;
using test::gap;

TEST_CASE("A camera's rays and projections agree with its field of view, far from the origin") {
    const glm::dvec3 eye(1e7, 64, -1e7);
    const Camera camera = Camera::perspective(eye, eye + glm::dvec3(0, 0, -1), glm::radians(90.0F), 2.0F);
    // At 90 degrees the top edge is as high as it is far, and the right edge twice that.
    CHECK(gap(camera.rayThrough({1, 0}).direction, glm::normalize(glm::dvec3(2, 1, -1))) < 1e-5);
    CHECK(gap(camera.project(eye + glm::dvec3(4, -2, -4)), {0.75F, 0.75F, 4.0F}) < 1e-5);

    const Frustum frustum(camera);
    CHECK(frustum.intersects({eye + glm::dvec3(19, 0, -11), eye + glm::dvec3(30, 1, -10)}));
    CHECK_FALSE(frustum.intersects({eye + glm::dvec3(23, 0, -11), eye + glm::dvec3(30, 1, -10)}));
    CHECK_FALSE(frustum.intersects({eye + glm::dvec3(-1, -1, 1), eye + glm::dvec3(1, 1, 2)}));
}

TEST_CASE("A host's view matrix gives up its position") {
    const glm::dmat4 view = glm::lookAt(glm::dvec3(3, 4, 5), glm::dvec3(4, 4, 5), glm::dvec3(0, 1, 0));
    const Camera camera = Camera::fromMatrices(view, glm::mat4(1), {100, 0, 0});
    CHECK(gap(camera.position, {103, 4, 5}) < 1e-9);
    CHECK(gap(camera.forward(), {1, 0, 0}) < 1e-6);
    CHECK(camera.view[3] == glm::vec4(0, 0, 0, 1));
}

TEST_CASE("An orbit camera stands where its yaw and pitch say") {
    OrbitCamera orbit{.target = {1, 2, 3}, .distance = 10};
    CHECK(gap(orbit.camera(1).position, {1, 2, 13}) < 1e-5);
    orbit.turn(glm::radians(90.0F), glm::radians(30.0F));
    CHECK(gap(orbit.camera(1).position, {1 + 5 * std::sqrt(3.0), 7, 3}) < 1e-5);
    orbit.turn(0, 10);
    CHECK(gap(orbit.camera(1).forward(), {0, -1, 0}) < 1e-5);

    orbit.pan({0.25F, -0.125F});
    CHECK(gap(orbit.camera(1).project({1, 2, 3}), {0.75F, 0.375F, 10.0F}) < 1e-5);
}
