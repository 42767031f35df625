#include "anim/figure.hpp"
#include "support/test.hpp"

#include <glm/trigonometric.hpp>

namespace bakestone::test {
namespace {

using enum Interpolation;

/// The x of the legs under one position channel.
float sampled(std::vector<Keyframe> keys, float seconds, LoopMode loop = LoopMode::Hold,
              const MolangNames& names = {}) {
    Pose pose(figure());
    const ClipDefinition definition{.loop = loop,
                                    .channels = {{"legs", ChannelTarget::Position, std::move(keys)}}};
    Clip(definition, pose.skeleton(), names).apply(pose, seconds);
    return pose[kLegs].x;
}

} // namespace

TEST_CASE("Keys are sorted, interpolated and held at the ends") {
    const std::vector<Keyframe> keys{{10.0F, {0}}, {1.0F, {4}}, {2.0F, {8}}, {12.0F, {6}, Step}};
    CHECK(sampled(keys, 0.0F) == 4);
    CHECK(sampled(keys, 1.25F) == 5);
    CHECK(sampled(keys, 6.0F) == 4);
    CHECK(sampled(keys, 11.9F) == 0);
    CHECK(sampled(keys, 99.0F) == 6);
    CHECK(sampled(keys, 13.25F, LoopMode::Loop) == 5);
    CHECK(sampled(keys, -6.0F, LoopMode::Loop) == 4);
}

TEST_CASE("A key with a pre value jumps") {
    const std::vector<Keyframe> keys{
        {0.0F, {0}}, {.time = 1.0F, .value = {10}, .pre = KeyValue{2}}, {2.0F, {20}}};
    CHECK(sampled(keys, 0.5F) == 1);
    CHECK(sampled(keys, 1.0F) == 10);
    CHECK(sampled(keys, 1.5F) == 15);
}

TEST_CASE("Catmull-Rom repeats the ends, or wraps in a loop") {
    const std::vector<Keyframe> keys{
        {0.0F, {0}}, {1.0F, {16}, CatmullRom}, {2.0F, {-32}, CatmullRom}, {3.0F, {0}, CatmullRom}};
    // Halfway, the curve is (9 (b + c) - a - d) / 16.
    CHECK(sampled(keys, 1.5F) == Approx(-9));
    CHECK(sampled(keys, 0.5F) == Approx(11));
    CHECK(sampled(keys, 0.5F, LoopMode::Loop) == Approx(13));
    CHECK(sampled(keys, 2.5F, LoopMode::Loop) == Approx(-20));
}

TEST_CASE("Bezier keys are solved exactly, or along ten chords") {
    const BezierHandles handles{.leaveTime = glm::vec4(1.0F), .arriveValue = glm::vec4(-4.0F)};
    const auto curve = [&](Interpolation kind, float seconds) {
        return sampled({{0.0F, {0}}, {.time = 2.0F, .value = {8}, .interpolation = kind, .handles = handles}},
                       seconds);
    };
    // The control points are (0, 0), (1, 0), (2, 4) and (2, 8).
    CHECK(curve(Bezier, 1.375F) == Approx(2.5));       // at parameter 0.5
    CHECK(curve(Bezier, 0.734375F) == Approx(0.6875)); // at 0.25
    CHECK(curve(BezierChords, 1.375F) == Approx(2.5));
    CHECK(curve(BezierChords, 0.299F / 2) == Approx(0.116 / 2)); // halfway to parameter 0.1
}

TEST_CASE("Easings follow GeckoLib's editor") {
    const auto eased = [](std::string_view name, float t) { return Easing::parse(name).value()(t); };
    CHECK(eased("easeInQuint", 0.5F) == Approx(1.0 / 32));
    CHECK(eased("EASEOUTQUAD", 0.5F) == Approx(0.75));
    CHECK(eased("easeInOutCubic", 0.75F) == Approx(0.9375));
    CHECK(eased("easeInBack", 0.5F) == Approx(-0.0876975));
    CHECK(eased("easeInElastic", 1.0F / 3) == Approx(1 - 0.649519 / 2));
    CHECK(eased("easeInBounce", 6.0F / 11) == Approx(0.5));
    CHECK(eased("step", 0.7F) == 0.5F);
    CHECK_FALSE(Easing::parse("easeInside"));
    CHECK(sampled({{0.0F, {0}}, {1.0F, {8}, Linear, {Easing::Curve::Quad}}}, 0.5F) == 2);
}

TEST_CASE("An expression in a lone key is evaluated at every time") {
    const MolangNames names;
    const Molang swing = Molang::compile("math.cos(q.anim_time * 60) * 4", names).value();
    CHECK(sampled({{0.0F, {swing}}}, 1.0F, LoopMode::Loop, names) == Approx(2));
    CHECK(sampled({{0.0F, {swing}}}, 3.0F, LoopMode::Once, names) == Approx(-4));
}

TEST_CASE("Channels add in their own units, and 'this' is the value so far") {
    const MolangNames names;
    const Molang setTo = Molang::compile("-18 - this", names).value();
    Pose pose(figure());
    const Clip clip({.channels = {{"ARM", ChannelTarget::Position, {{0.0F, {1, setTo, 0}}}},
                                  {"arm", ChannelTarget::Rotation, {{0.0F, {90, 0, 0}}}},
                                  {"arm", ChannelTarget::Scale, {{0.0F, {3, 1, 1}}}},
                                  {"absent", ChannelTarget::Scale, {{0.0F, {3, 1, 1}}}}}},
                    pose.skeleton(), names);
    clip.apply(pose, 0.0F);
    CHECK(pose[kArm].position() == glm::vec3(-4, 18, 0));
    CHECK(glm::degrees(pose[kArm].xRot) == Approx(90));
    clip.apply(pose, 0.0F, 0.5F);
    CHECK(pose[kArm].xScale == 6);
}

TEST_CASE("A clip sets a slot's colour, attachment and place") {
    Pose pose(figure());
    const Clip clip(
        {.channels = {{"hand", ChannelTarget::Color, {{0.0F, {1, 1, 1, 1}}, {2.0F, {0.2, 1, 1, 0.6}}}}},
         .attachments = {{"hand", {{1.0F, "fist"}}}},
         .drawOrder = {{1.0F, {SlotId{1}, SlotId{0}}}}},
        pose.skeleton());
    clip.apply(pose, 0.0F);
    CHECK(pose[SlotId{0}].attachment == AttachmentKey("open"));
    clip.apply(pose, 1.0F);
    CHECK(pose[SlotId{0}].attachment == AttachmentKey("fist"));
    CHECK(pose[SlotId{0}].color == Color{153, 255, 255, 204});
    CHECK(pose.drawOrder()[0] == SlotId{1});
}

TEST_CASE("A set finds clips by the ends of their names") {
    const Clip walk({.name = "animation.fox.walk"}, figure());
    const ClipSet clips({Clip({.name = "animation.fox.sleepwalk"}, figure()), walk});
    CHECK(clips.find("Walk") == walk);
    CHECK(clips.find("fox.walk") == walk);
    CHECK_FALSE(clips.find("alk"));
}

} // namespace bakestone::test
