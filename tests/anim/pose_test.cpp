#include "anim/sincos.hpp"
#include "support/property.hpp"

#include <bakestone/anim/pose.hpp>
#include <bakestone/core/pose_stack.hpp>

#include <array>
#include <limits>
#include <numbers>

namespace bakestone::test {
namespace {

constexpr float kQuarterTurn = std::numbers::pi_v<float> / 2.0F;
constexpr BoneId kTrunk{0};
constexpr BoneId kBough{1};
constexpr BoneId kTwig{2};

Skeleton tree() {
    return Skeleton(
        {{"trunk", kNoBone, {.y = 16.0F}}, {"Bough", kTrunk, {.x = 16.0F}}, {"twig", kBough, {}}},
        {{"tip", kTwig, {.x = 8.0F}}, {"badge", kTwig, {.x = 8.0F}, false}},
        {{.name = "fruit", .locator = LocatorId{0}, .color = {1, 2, 3, 4}, .attachment = "apple"}});
}

std::array<PartMatrix, 3> composed(const Pose& pose, const glm::mat4& root = glm::mat4(1.0F)) {
    std::array<PartMatrix, 3> matrices{};
    pose.compose(root, matrices);
    return matrices;
}

} // namespace

TEST_CASE("sinCos is within a millionth over its whole range") {
    double worst = 0.0;
    for (const float range : {7.0F, kSinCosRange}) {
        for (int step = -50'000; step <= 50'000; ++step) {
            const float angle = range * static_cast<float>(step) / 50'000.0F;
            const SinCos result = sinCosInRange(angle);
            worst = std::max({worst, std::abs(result.sin - std::sin(double{angle})),
                              std::abs(result.cos - std::cos(double{angle}))});
        }
    }
    CHECK(worst < 1e-6);
    CHECK(PartPose().matrix() == glm::mat4(1.0F));
    CHECK(PartPose{.zRot = 1e6F}.matrix()[0].y == Approx(std::sin(1e6)).margin(1e-6));
}

TEST_CASE("Composing agrees with the same calls on a PoseStack") {
    checkProperty([] {
        Pose pose(tree());
        PoseStack poses;
        poses.translate(1.0F, 2.0F, 3.0F);
        poses.rotateY(anyFloat(-3.0F, 3.0F));
        const glm::mat4 root = poses.pose();
        for (PartPose& part : pose.parts()) {
            for (float* number : {&part.x, &part.y, &part.z, &part.xRot, &part.yRot, &part.zRot, &part.xScale,
                                  &part.yScale, &part.zScale}) {
                *number = anyInt(0, 3) == 0 ? anyFloat(-2.0F, 2.0F) : *number;
            }
            poses.translate(part.position() / 16.0F);
            poses.rotateZ(part.zRot);
            poses.rotateY(part.yRot);
            poses.rotateX(part.xRot);
            poses.scale(part.scale());
        }
        RC_ASSERT(gap(composed(pose, root)[2].toMat4(), poses.pose()) < 2e-5);
        RC_ASSERT(gap(root * pose.matrixOf(kTwig), poses.pose()) < 2e-5);
    });
}

TEST_CASE("Hiding takes the subtree, skipDraw one bone, and a NaN what it reaches") {
    Pose pose(tree());
    const auto hidden = [&] {
        const auto matrices = composed(pose);
        return std::array{matrices[0].isHidden(), matrices[1].isHidden(), matrices[2].isHidden()};
    };
    pose[kBough].visible = false;
    CHECK(hidden() == std::array{false, true, true});
    CHECK_FALSE(pose.isVisible(kTwig));
    pose.reset();
    pose[kBough].skipDraw = true;
    CHECK(hidden() == std::array{false, true, false});
    pose.reset();
    pose[kBough].yRot = std::numeric_limits<float>::infinity();
    CHECK(hidden() == std::array{false, true, true});
}

TEST_CASE("Locators and slots follow their bones") {
    Pose pose(tree());
    pose[kTrunk].zRot = kQuarterTurn;
    pose[kBough].setScale(glm::vec3(2.0F));
    // One block of bough and half a block at twice the size, turned from +x to +y.
    CHECK(gap(pose.matrixOf(LocatorId{0})[3], glm::vec4(0, 3, 0, 1)) < 1e-5);
    CHECK(pose.matrixOf(SlotId{0}) == pose.matrixOf(LocatorId{0}));
    CHECK(gap(pose.matrixOf(LocatorId{0})[0], glm::vec4(0, 2, 0, 0)) < 1e-5);
    CHECK(gap(pose.matrixOf(LocatorId{1})[0], glm::vec4(0, 1, 0, 0)) < 1e-5);
}

TEST_CASE("An absolute rotation ignores how the parents have turned") {
    Pose pose(tree());
    pose[kTrunk].zRot = kQuarterTurn;
    pose[kBough].absoluteRotation = true;
    glm::mat4 expected(1.0F);
    expected[3] = {0, 2, 0, 1};
    CHECK(gap(composed(pose)[2].toMat4(), expected) < 1e-5);
    CHECK(gap(pose.matrixOf(kTwig), expected) < 1e-5);
}

TEST_CASE("Names are found in any case, and reset restores slots") {
    Pose pose(tree());
    CHECK(pose.skeleton().findBone("bough") == kBough);
    CHECK_FALSE(pose.skeleton().findBone("root"));
    CHECK(pose.skeleton()[SlotId{0}].bone == kTwig);
    pose[SlotId{0}] = {};
    pose.reset();
    CHECK(pose[SlotId{0}].attachment == AttachmentKey("apple"));
    CHECK(pose[SlotId{0}].color == Color{1, 2, 3, 4});
    CHECK_FALSE(AttachmentKey(""));
}

} // namespace bakestone::test
