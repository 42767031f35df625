#include "entity/fixtures.hpp"
#include "support/property.hpp"

#include <bakestone/entity/entity_model.hpp>

#include <glm/gtc/matrix_transform.hpp>

using namespace bakestone;
using test::anyFloat;
using test::gap;

namespace {

/// Poses the part at random, and gives the matrix that glm makes of the same numbers.
glm::mat4 scramblePart(ModelPart part) {
    part.setPos(anyFloat(-20, 20), anyFloat(-20, 20), anyFloat(-20, 20));
    part.setRotation(anyFloat(-4, 4), anyFloat(-4, 4), anyFloat(-4, 4));
    part.xScale = anyFloat(0.5F, 2);
    part.yScale = anyFloat(-2, -0.5F);
    glm::mat4 matrix = glm::translate(glm::mat4(1.0F), glm::vec3(part.x, part.y, part.z) / 16.0F);
    matrix = glm::rotate(matrix, part.zRot, {0, 0, 1});
    matrix = glm::rotate(matrix, part.yRot, {0, 1, 0});
    matrix = glm::rotate(matrix, part.xRot, {1, 0, 0});
    return glm::scale(matrix, {part.xScale, part.yScale, 1.0F});
}

} // namespace

TEST_CASE("A part turns about x first, then y, then z, and then moves") {
    EntityModel model(test::snowman().build());
    ModelPart head = model.part("head");
    head.setPos(16, 0, 32);
    head.xRot = head.yRot = glm::radians(90.0F);

    // +y becomes +z about x, and that becomes +x about y.
    PoseStack poses;
    head.translateAndRotate(poses);
    CHECK(gap(poses.transformPoint({0, 1, 0}), glm::vec3(2, 0, 2)) < 1e-5);
    CHECK(model.part("head").z == 32.0F);
    CHECK(head.name() == "head");
}

TEST_CASE("A part copies another's pose, and then goes its own way") {
    EntityModel model(test::snowman().build());
    ModelPart head = model.part("head");
    ModelPart body = model.part("body");
    body.setPos(1, 2, 3);
    body.yRot = 0.5F;
    body.zScale = 2.0F;
    head.copyFrom(body);
    body.x = 9.0F;
    CHECK(glm::vec4(head.x, head.z, head.yRot, head.zScale) == glm::vec4(1, 3, 0.5F, 2));
    CHECK(head.name() == "head");
}

TEST_CASE("What is drawn is the product of translateAndRotate down the tree") {
    EntityModel model(test::snowman().build());
    const ModelPart body = model.part("body");
    const ModelPart head = model.part("head");
    test::checkProperty([&] {
        const glm::mat4 above = scramblePart(body);
        const glm::mat4 expected = above * scramblePart(head);

        test::Canvas canvas;
        model.render(canvas.context);
        body.render(canvas.context);
        body.translateAndRotate(canvas.poses);
        head.render(canvas.context);
        head.translateAndRotate(canvas.poses);
        RC_ASSERT(gap(canvas.poses.pose(), expected) < 1e-4);

        const Batch& batch = canvas.list.batches().front();
        RC_ASSERT(batch.quads.empty() && batch.matrices.size() == 6U);
        for (const std::size_t index : {1, 3, 5}) {
            RC_ASSERT(gap(batch.matrices[index].toMat4(), expected) < 1e-4);
        }
        RC_ASSERT(batch.matrices[4].isHidden());
    });
}

TEST_CASE("visible hides a subtree and skipDraw only the part's own cubes") {
    EntityModel model(test::snowman().build());
    ModelPart body = model.part("body");
    const bool throughPart = GENERATE(false, true);
    const auto drawnVertices = [&] {
        test::Canvas canvas;
        throughPart ? body.render(canvas.context) : model.render(canvas.context);
        return canvas.vertices().size();
    };
    CHECK(drawnVertices() == 48);
    body.skipDraw = true;
    CHECK(drawnVertices() == 24);
    body.visible = false;
    CHECK(drawnVertices() == 0);
    model.reset(model.rig());
    model.part("head").xRot = NAN;
    CHECK(drawnVertices() == 24);
}

TEST_CASE("Parts stay valid when a model takes a variant") {
    RigBuilder tall(test::solidTexture(1, 1), {64, 64});
    tall.addPart("body").addChild("head", {0, -40, 0});
    const Rig adult = test::snowman().build();
    EntityModel model(adult);
    const ModelPart head = model.part("head");
    model.reset(tall.build());
    CHECK(head.y == -40.0F);

    Pose nodding(adult.skeleton());
    nodding[head.id()].y += 3.0F;
    model.copyPose(nodding);
    CHECK(head.y == -37.0F);
}

TEST_CASE("An unknown part lists those that there are") {
    EntityModel model(test::snowman().build());
    CHECK(test::contains(model.rig().findPart("haed").error().message, "the parts are body, head"));
    CHECK_THROWS(model.part("haed"));
}

TEST_CASE("Hands are found by the names that artists give them") {
    RigBuilder rig(test::solidTexture(1, 1), {64, 64});
    rig.addPart("armor");
    const BoneId right = rig.addPart("RightArm").addBox({0, 0}, {-3, -2, -2}, {4, 12, 4}).id();
    CHECK_FALSE(rig.build().hand(Arm::Left));
    const BoneId left = rig.addPart("arm_l").addLocator("hand.L", {1, 2, 3}).id();

    const Rig built = rig.build();
    CHECK(built.hand(Arm::Right)->bone == right);
    CHECK(built.hand(Arm::Right)->grip == glm::vec3(-1, 10, -2));
    CHECK(built.hand(Arm::Left)->bone == left);
    CHECK(built.hand(Arm::Left)->grip == glm::vec3(1, 2, 3));
}
