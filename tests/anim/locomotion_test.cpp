#include "anim/figure.hpp"
#include "support/test.hpp"

#include <bakestone/anim/locomotion.hpp>

#include <glm/trigonometric.hpp>

namespace bakestone::test {
namespace {

/// Each clip holds the legs at its own x, so the pose tells the blend.
struct Runner {
    static constexpr float kFrame = 1.0F / 64.0F;

    LocomotionStyle style{.idle = standingAt(1),
                          .forward = standingAt(10),
                          .backward = standingAt(20),
                          .left = standingAt(30),
                          .right = standingAt(40, {.length = 2.0F}),
                          .turnLeft = standingAt(-50),
                          .turnRight = standingAt(50),
                          .fire = standingAt(100),
                          .upperBody = {kTorso},
                          .pitched = {kArm},
                          .runSpeed = 4.0F};
    Locomotion body{figure(), style};
    Pose pose{figure()};
    glm::dvec3 position{1e7, 0.0, 0.0};

    /// Gives the x of the legs at the end.
    float move(const glm::dvec3& velocity, float aimYaw, float seconds = 2.0F) {
        for (int frame = 0; frame < static_cast<int>(seconds / kFrame); ++frame) {
            position += velocity * double{kFrame};
            body.update(position, aimYaw, 10.0F, kFrame);
        }
        body.apply(pose);
        return pose[kLegs].x;
    }
};

} // namespace

TEST_CASE("The run follows the direction of travel as the body sees it") {
    Runner runner;
    CHECK(runner.move({0, 0, 0}, 0) == Approx(1));
    CHECK(runner.move({0, 0, 4}, 0) == Approx(10));
    CHECK(runner.move({0, 0, -4}, 0) == Approx(20));
    CHECK(runner.move({4, 0, 0}, 0) == Approx(30));
    CHECK(runner.move({-4, 0, 0}, 0) == Approx(40));
    CHECK(runner.move({-3, 0, 3}, 0) == Approx(25));
    CHECK(runner.move({-4, 0, 0}, 90) == Approx(10));
    CHECK(runner.move({-1, 0, 0}, 90) == Approx(5.5));
}

TEST_CASE("A change of direction is smooth, and a teleport is no step") {
    Runner runner;
    runner.move({0, 0, 4}, 0);
    const float soon = runner.move({0, 0, -4}, 0, Runner::kFrame);
    CHECK((soon > 10 && soon < 12));
    runner.move({0, 0, 0}, 0);
    CHECK(runner.move({1e5, 0, 0}, 0, Runner::kFrame) == Approx(1));
}

TEST_CASE("The rate follows the speed, and runs of unequal length stay in step") {
    Runner runner;
    runner.move({0, 0, 6}, 0);
    const Playback* forward = runner.body.player().find(runner.style.forward);
    CHECK(forward->speed == Approx(1.5));
    runner.move({-3, 0, 3}, 0);
    CHECK(runner.body.player().find(runner.style.right)->time / 2 == Approx(forward->time).margin(1e-4));
}

TEST_CASE("The upper body twists, and past the limit the legs follow") {
    Runner runner;
    runner.move({}, 170);
    CHECK(runner.move({}, -150) == Approx(1));
    CHECK(runner.body.bodyYaw() == Approx(170));
    CHECK(glm::degrees(runner.pose[kTorso].yRot) == Approx(40));
    CHECK(glm::degrees(runner.pose[kArm].xRot) == Approx(10));

    CHECK(runner.move({}, -100, 0.1F) > 20);
    CHECK(runner.body.twist() < 60);
    CHECK(runner.move({}, -100) == Approx(1));
    CHECK(runner.body.bodyYaw() == Approx(-100));
    CHECK(runner.move({}, 170, 0.1F) < -20);
}

TEST_CASE("Arms that hang on the root swing round the body") {
    const Skeleton flat({{"body"}, {"arm", kNoBone, {.x = -5.0F, .xRot = 0.3F, .zRot = 0.5F}}});
    Locomotion body(flat, {.upperBody = {BoneId{0}, BoneId{1}}});
    Pose pose(flat);
    const glm::mat4 atRest = pose.matrixOf(BoneId{1});
    body.update({}, 0, 0, 0.1F);
    body.update({}, 45, 0, 0.1F);
    body.apply(pose);
    CHECK(gap(pose.matrixOf(BoneId{1}), PartPose{.yRot = glm::radians(45.0F)}.matrix() * atRest) < 1e-5);
}

TEST_CASE("Firing moves the upper body alone") {
    Runner runner;
    runner.move({0, 0, 4}, 0);
    runner.body.fire();
    CHECK(runner.move({0, 0, 4}, 0, 0.5F) == Approx(10));
    CHECK(runner.pose[kTorso].x == Approx(100));
    runner.move({0, 0, 4}, 0);
    CHECK(runner.pose[kTorso].x == Approx(10));
}

} // namespace bakestone::test
