#include "anim/figure.hpp"
#include "support/test.hpp"

#include <bakestone/anim/animation_player.hpp>

namespace bakestone::test {
namespace {

Pose poseOf(AnimationPlayer& player) {
    Pose pose(figure());
    player.apply(pose);
    return pose;
}

std::string eventsOver(AnimationPlayer& player, float seconds) {
    std::string names;
    for (const FiredEvent& fired : player.update(seconds)) {
        names += fired.event->name;
    }
    return names;
}

ClipDefinition withEvents(LoopMode loop) {
    return {
        .loop = loop,
        .events = {{.time = 0.0F, .name = "a"}, {.time = 0.5F, .name = "b"}, {.time = 1.0F, .name = "c"}}};
}

} // namespace

TEST_CASE("A cross-fade keeps its weights at one, even when interrupted") {
    const Clip first = standingAt(8);
    const Clip second = standingAt(16);
    AnimationPlayer player;
    player.play(first);
    for (int frame = 0; frame < 2; ++frame) {
        player.play(second, {.fade = 1.0F});
        player.update(0.125F);
    }
    CHECK(poseOf(player)[kLegs].x == Approx(10));
    player.play(standingAt(30), {.fade = 2.0F});
    CHECK(poseOf(player)[kLegs].x == Approx(10));
    player.update(2.0F);
    CHECK(poseOf(player)[kLegs].x == Approx(30));
    player.stop(0, 1.0F);
    player.update(0.5F);
    CHECK(poseOf(player)[kLegs].x == Approx(15));
    CHECK_FALSE(player.play("absent"));
}

TEST_CASE("Blended scales meet halfway") {
    const auto scaled = [](float factor) {
        return Clip({.channels = {{"legs", ChannelTarget::Scale, {{0.0F, {factor, 1, 1}}}}}}, figure());
    };
    AnimationPlayer player;
    player.blend(scaled(2));
    player.blend(scaled(4));
    CHECK(poseOf(player)[kLegs].xScale == 3);
}

TEST_CASE("Layers override or add within their masks") {
    AnimationPlayer player;
    player.play(standingAt(8));
    player.play(standingAt(2), {.layer = 3});
    const BoneMask upper(figure(), std::array{kTorso});
    CHECK(upper.weights()[indexOf(kArm)] == 1);

    player.setLayer(3, {.mask = upper});
    CHECK(poseOf(player)[kLegs].x == 8);
    CHECK(poseOf(player)[kTorso].x == 2);
    player.setLayer(3, {.weight = 0.5F, .mask = upper});
    CHECK(poseOf(player)[kTorso].x == 5);
    player.setLayer(3, {.mode = AnimationLayer::Mode::Additive, .mask = upper});
    CHECK(poseOf(player)[kTorso].x == 10);
    player.blend(standingAt(1, {.overridesPrevious = true}), {.layer = 3});
    CHECK(poseOf(player)[kTorso].x == 1);
}

TEST_CASE("Once lets go, and Hold stays") {
    AnimationPlayer player;
    player.play(standingAt(8, withEvents(LoopMode::Once)));
    CHECK(eventsOver(player, 5.0F) == "abc");
    CHECK(poseOf(player)[kLegs].x == 0);

    const Clip held = standingAt(8, withEvents(LoopMode::Hold));
    player.play(held);
    CHECK(eventsOver(player, 5.0F) == "abc");
    CHECK(eventsOver(player, 5.0F).empty());
    CHECK(poseOf(player)[kLegs].x == 8);
    CHECK(player.find(held)->hasPlayedThrough());
}

TEST_CASE("Each event of a loop comes once a lap, in either direction") {
    const Clip clip = standingAt(0, withEvents(LoopMode::Loop));
    for (const float speed : {2.0F, -2.0F}) {
        AnimationPlayer player;
        player.play(clip, {.speed = speed});
        std::string names;
        for (int frame = 0; frame < 11; ++frame) {
            names += eventsOver(player, 0.125F);
        }
        CHECK(names == (speed > 0 ? "abcabcab" : "cbacbacb"));
    }
}

TEST_CASE("Delays hold a clip back before its start and between laps") {
    ClipDefinition definition = withEvents(LoopMode::Loop);
    definition.startDelay = 1;
    definition.loopDelay = 2;
    AnimationPlayer player;
    player.play(standingAt(8, definition));
    CHECK(eventsOver(player, 0.75F).empty());
    CHECK(poseOf(player)[kLegs].x == 0);
    CHECK(eventsOver(player, 0.75F) == "ab");
    CHECK(eventsOver(player, 0.5F) == "c");
    CHECK(eventsOver(player, 1.75F).empty());
    CHECK(eventsOver(player, 0.5F) == "a");
}

TEST_CASE("An expression can drive the clock, and events run their scripts") {
    const MolangNames names;
    ClipDefinition definition = withEvents(LoopMode::Loop);
    definition.timeUpdate = Molang::compile("q.distance", names).value();
    definition.events[1].script = Molang::compile("v.steps = v.steps + 1;", names).value();
    const Clip walk(definition, figure(), names);
    AnimationPlayer player(ClipSet({walk}, names));
    player.play(walk);
    std::string heard;
    for (const float distance : {0.25F, 0.75F, 1.25F, 1.25F, 1.375F, 1.75F}) {
        player.molang().set("q.distance", distance);
        heard += eventsOver(player, 0.01F);
    }
    CHECK(heard == "abcab");
    CHECK(player.find(walk)->time == 0.75F);
    CHECK(player.molang().get("v.steps") == MolangValue(2));
}

} // namespace bakestone::test
