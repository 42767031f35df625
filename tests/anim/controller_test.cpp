#include "anim/figure.hpp"
#include "support/test.hpp"

#include <bakestone/anim/controller_player.hpp>

#include <glm/trigonometric.hpp>

namespace bakestone::test {
namespace {

/// Builds graphs over a few clips that hold the legs at a known x.
struct ControllerBench {
    MolangNames names;
    Diagnostics diagnostics;
    std::vector<Clip> clips = {standingAt(8, {.name = "stand", .loop = LoopMode::Loop, .length = 1.0F}),
                               standingAt(16, {.name = "sit", .loop = LoopMode::Loop, .length = 1.0F}),
                               standingAt(100, {.name = "bite", .length = 0.5F})};

    [[nodiscard]] Molang molang(std::string_view source) const {
        return Molang::compile(source, names).value();
    }

    ControllerPlayer playerOf(std::vector<ControllerDefinition> controllers,
                              std::vector<ControllerEntry> animate, const Limits& limits = {}) {
        return ControllerPlayer(AnimationGraph(
            {ClipSet(clips, names), std::move(controllers), std::move(animate)}, diagnostics, limits));
    }

    static PartPose legsAfter(ControllerPlayer& player, float seconds) {
        Pose pose(figure());
        player.update(seconds);
        player.apply(pose);
        return pose[kLegs];
    }
};

} // namespace

TEST_CASE_METHOD(ControllerBench, "A controller fades for as long as the state that it leaves says") {
    ControllerPlayer player = playerOf({{"pose",
                                         {{"default", {{"stand"}}, {{"down", molang("q.is_sitting")}}, 2.0F},
                                          {"down", {{"sit"}}, {{"default", molang("!q.is_sitting")}}}}}},
                                       {{"pose"}});
    CHECK(legsAfter(player, 0.1F).x == Approx(8));
    player.molang().set("is_sitting", 1);
    CHECK(legsAfter(player, 0.5F).x == Approx(10));
    CHECK(player.stateOf("pose") == "down");
    CHECK(legsAfter(player, 1.0F).x == Approx(14));
    CHECK(legsAfter(player, 1.0F).x == Approx(16));
    player.molang().set("is_sitting", 0);
    CHECK(legsAfter(player, 0.01F).x == Approx(8));
    CHECK(report(diagnostics).empty());
}

TEST_CASE_METHOD(ControllerBench,
                 "A controller takes the first transition that holds, and one in an update") {
    ControllerState second{.name = "b", .transitions = {{"c", 1}}, .effects = {{.name = "growl"}}};
    second.onEntry = molang("v.log = v.log * 10 + 2;");
    second.onExit = molang("v.log = v.log * 10 + 3;");
    ControllerPlayer player =
        playerOf({{"chain", {{"c"}, {"a", {}, {{"a", 0}, {"b", 1}, {"c", 1}}}, second}, "a"}}, {{"chain"}});
    const auto events = player.update(0.1F);
    REQUIRE(events.size() == 1);
    CHECK(events[0].event->name == "growl");
    CHECK(player.stateOf("chain") == "b");
    CHECK(player.update(0.1F).empty());
    CHECK(player.stateOf("chain") == "c");
    CHECK(player.molang().get("v.log") == MolangValue(23));
}

TEST_CASE_METHOD(ControllerBench, "A state waits for its clips, and restarts them when it is entered again") {
    ControllerPlayer player =
        playerOf({{"jaw",
                   {{"default", {}, {{"biting", molang("q.attacks")}}},
                    {"biting", {{"bite"}, {"sit", 0}}, {{"default", molang("q.all_animations_finished")}}}}}},
                 {{"jaw"}});
    for (int round = 0; round < 2; ++round) {
        player.molang().set("attacks", 1);
        CHECK(legsAfter(player, 0.3F).x == Approx(100));
        player.molang().set("attacks", 0);
        CHECK(legsAfter(player, 0.3F).x == Approx(0));
        CHECK(player.stateOf("jaw") == "biting");
        player.update(0.3F);
        CHECK(player.stateOf("jaw") == "default");
    }
}

TEST_CASE_METHOD(ControllerBench, "Weights multiply through nested controllers and read remapped variables") {
    ControllerState outer{"default", {{"inner", molang("v.lean")}}};
    outer.variables = {{"variable.lean", molang("q.speed"), {{0.0F, 0.0F}, {4.0F, 1.0F}}}};
    ControllerPlayer player =
        playerOf({{"controller.outer", {outer}}, {"controller.inner", {{"default", {{"sit", 0.5F}}}}}},
                 {{"outer", 0.5F}, {"stand"}});
    player.molang().set("speed", 1);
    CHECK(legsAfter(player, 0.1F).x == Approx(8 + 16 * 0.5 * 0.25 * 0.5));
    player.molang().set("speed", 9);
    CHECK(legsAfter(player, 0.1F).x == Approx(8 + 16 * 0.5 * 0.5));

    REQUIRE(player.play("bite"));
    CHECK(legsAfter(player, 0.1F).x == Approx(112));
    CHECK(legsAfter(player, 1.0F).x == Approx(12));
}

TEST_CASE_METHOD(ControllerBench, "A fade can turn bones the short way round") {
    for (const float degrees : {10.0F, 350.0F}) {
        clips.emplace_back(
            ClipDefinition{.name = degrees < 180.0F ? "left" : "right",
                           .channels = {{"legs", ChannelTarget::Rotation, {{0.0F, {degrees, 0, 0}}}}}},
            figure());
    }
    for (const bool shortest : {false, true}) {
        ControllerState first{"default", {{"left"}}, {{"other", molang("q.state_time > 0")}}, 1.0F};
        first.blendViaShortestPath = shortest;
        ControllerPlayer player = playerOf({{"turn", {first, {"other", {{"right"}}}}}}, {{"turn"}});
        player.update(0.1F);
        CHECK(glm::degrees(legsAfter(player, 0.5F).xRot) == Approx(shortest ? 360 : 180));
    }
}

TEST_CASE_METHOD(ControllerBench,
                 "Controllers that play each other in a circle lose only the closing entry") {
    ControllerPlayer player =
        playerOf({{"a", {{"default", {{"stand"}, {"b"}}}}},
                  {"b", {{"default", {{"sit"}, {"a", 1, 7}, {"gone"}}, {{"nowhere", 1, 9}}}}, "", "b.json"}},
                 {{"a"}});
    CHECK(legsAfter(player, 0.1F).x == Approx(24));
    CHECK(contains(report(diagnostics), R"(b.json:7: error: the controller "a" would play itself)"));
    CHECK(contains(report(diagnostics), R"(b.json:9: error: there is no state "nowhere")"));
    CHECK(contains(report(diagnostics), R"(no animation "gone")"));
}

TEST_CASE_METHOD(ControllerBench, "Controllers that fan out or nest too far stop at the limits") {
    std::vector<ControllerDefinition> controllers;
    for (int level = 0; level < 60; ++level) {
        const std::string next = std::to_string(level + 1);
        controllers.push_back({std::to_string(level), {{"default", {{next}, {next}, {"stand"}}}}});
    }
    ControllerPlayer wide = playerOf(controllers, {{"0"}});
    wide.update(0.1F);
    CHECK(contains(report(diagnostics), "Limits::bones"));

    ControllerPlayer deep = playerOf(controllers, {{"0"}}, {.parentChain = 2});
    CHECK(legsAfter(deep, 0.1F).x == Approx(3 * 8));
    CHECK(contains(report(diagnostics), "Limits::parentChain"));
}

} // namespace bakestone::test
