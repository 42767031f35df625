#include "support/property.hpp"

#include <bakestone/core/pose_stack.hpp>

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

using namespace bakestone;
using test::anyFloat;
using test::gap;

namespace {

const float kQuarter = glm::radians(90.0F);

glm::vec3 anyVector() {
    return {anyFloat(-2, 2), anyFloat(-2, 2), anyFloat(-2, 2)};
}

float anyFactor() {
    return anyFloat(0.5F, 2) * (test::anyInt(0, 1) == 0 ? -1.0F : 1.0F);
}

/// Makes the same few random calls on the stack and, with glm's own functions, on the matrix that it returns.
glm::mat4 scramble(PoseStack& poses) {
    glm::mat4 reference = poses.pose();
    for (int call = 0; call < 3; ++call) {
        const glm::vec3 offset = anyVector();
        const glm::vec3 angles = anyVector();
        const glm::vec3 factors(anyFactor(), anyFactor(), anyFactor());
        poses.translate(offset);
        poses.rotateX(angles.x);
        poses.scale(factors);
        poses.rotateY(angles.y);
        poses.rotateZ(angles.z);
        reference = glm::rotate(glm::translate(reference, offset), angles.x, {1, 0, 0});
        reference = glm::rotate(glm::rotate(glm::scale(reference, factors), angles.y, {0, 1, 0}), angles.z,
                                {0, 0, 1});
    }
    return reference;
}

} // namespace

TEST_CASE("The last call on a PoseStack is the first to act on a point") {
    PoseStack poses;
    poses.translate(10, 0, 0);
    poses.rotateZ(kQuarter);
    poses.scale(2, 3, 4);
    // (1, 1, 1) is scaled to (2, 3, 4), turned to (-3, 2, 4) and then moved.
    CHECK(gap(poses.transformPoint({1, 1, 1}), {7, 2, 4}) < 1e-5);
}

TEST_CASE("Rotations are right-handed") {
    PoseStack x;
    PoseStack y;
    PoseStack z;
    x.rotateX(kQuarter);
    y.rotateY(kQuarter);
    z.mulPose(glm::angleAxis(kQuarter, glm::vec3(0, 0, 1)));
    CHECK(gap(x.transformPoint({0, 1, 0}), {0, 0, 1}) < 1e-6);
    CHECK(gap(y.transformPoint({0, 0, 1}), {1, 0, 0}) < 1e-6);
    CHECK(gap(z.transformPoint({1, 0, 0}), {0, 1, 0}) < 1e-6);
}

TEST_CASE("The normal matrix follows scales") {
    PoseStack poses;
    SECTION("a uniform scale and a move leave it alone") {
        poses.scale(3);
        poses.translate(1, 2, 3);
        CHECK(gap(poses.normal(), glm::mat3(1)) < 1e-6);
    }
    SECTION("a stretch tilts normals away from its axis") {
        poses.scale(8, 1, 1);
        CHECK(gap(poses.normal(), glm::mat3(0.25F, 0, 0, 0, 2, 0, 0, 0, 2)) < 1e-6);
    }
    SECTION("a mirror flips only its own axis") {
        poses.scale(-1, 1, 1);
        CHECK(gap(poses.normal(), glm::mat3(-1, 0, 0, 0, 1, 0, 0, 0, 1)) < 1e-6);
    }
    SECTION("two mirrors are a half turn") {
        poses.scale(-1, -1, 1);
        CHECK(gap(poses.normal(), glm::mat3(-1, 0, 0, 0, -1, 0, 0, 0, 1)) < 1e-6);
    }
    SECTION("a flattened pose gives no NaN") {
        poses.scale(1, 0, 1);
        CHECK(gap(poses.transformNormal({0, 1, 0}), {0, 1, 0}) < 1e-6);
        CHECK(poses.transformNormal({1, 0, 0}) == glm::vec3(0));
    }
}

TEST_CASE("Any chain of calls equals the product of its matrices") {
    test::checkProperty([] {
        PoseStack poses;
        const glm::mat4 reference = scramble(poses);
        RC_ASSERT(gap(poses.pose(), reference) < 1e-4);
    });
}

TEST_CASE("Normals stay square to their surface and on its outer side") {
    test::checkProperty([] {
        PoseStack poses;
        scramble(poses);
        const glm::mat3 axes(poses.pose());
        const glm::vec3 normal = poses.transformNormal({0, 0, 1});
        RC_ASSERT(std::abs(glm::dot(normal, glm::normalize(axes[0]))) < 1e-4);
        RC_ASSERT(std::abs(glm::dot(normal, glm::normalize(axes[1]))) < 1e-4);
        RC_ASSERT(glm::dot(normal, axes[2]) > 0);
    });
}

TEST_CASE("A pop or the end of a scope brings back the exact pose") {
    test::checkProperty([] {
        PoseStack poses;
        scramble(poses);
        const glm::mat4 outer = poses.pose();
        {
            const auto scope = poses.scoped();
            scramble(poses);
            const glm::mat4 inner = poses.pose();
            poses.pushPose();
            scramble(poses);
            RC_ASSERT(poses.depth() == 2U);
            poses.popPose();
            RC_ASSERT(gap(poses.pose(), inner) == 0.0);
        }
        RC_ASSERT(gap(poses.pose(), outer) == 0.0);
        RC_ASSERT(poses.depth() == 0U);
    });
}
