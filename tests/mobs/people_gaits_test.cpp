#include "mobs/kind_packs.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <numbers>

using namespace bakestone;
using test::builtinAssets;
using test::builtinItem;
using test::gap;
using test::mobWith;

namespace {

constexpr double kPeoplePi = std::numbers::pi;

/// One built-in kind, to ask how its parts lie.
struct Person {
    explicit Person(const ResourceId& id) : renderer(makeMobRenderer(builtinAssets(), id).value()) {}

    [[nodiscard]] PartPose partOf(const MobState& mob, std::string_view name) const {
        return renderer->pose(mob).model.pose()[renderer->part(name).id()];
    }
    [[nodiscard]] double miss(const MobState& mob, std::string_view name, const glm::vec3& radians) const {
        return gap(partOf(mob, name).rotation(), radians);
    }
    [[nodiscard]] glm::vec3 placeOf(const MobState& mob, std::string_view name) const {
        return renderer->pose(mob).worldMatrix(renderer->part(name).id())[3];
    }

    std::unique_ptr<LivingEntityRenderer> renderer;
};

} // namespace

// At the age of 0 the sway adds 0.1 to a right arm's zRot, and nothing to its xRot.

TEST_CASE("Each arm pose is as the field or the value says") {
    const Person player("player");
    const auto miss = [&](ArmPose field, const char* word, const glm::vec3& right) {
        const MobState looking{.headYaw = glm::degrees(0.2F), .pitch = glm::degrees(0.3F)};
        MobState told = looking;
        told.armPose = field;
        return std::max(player.miss(told, "right_arm", right),
                        player.miss(mobWith("arm_pose", word, looking), "right_arm", right));
    };
    CHECK(miss(ArmPose::Block, "block", {-0.9425, -0.5236, 0.1}) < 1e-3);
    CHECK(miss(ArmPose::Spear, "spear", {-3.1416, 0, 0.1}) < 1e-3);
    CHECK(miss(ArmPose::Bow, "bow", {-1.2708, 0.1, 0.1}) < 1e-3);
    CHECK(miss(ArmPose::Crossbow, "crossbow", {-1.1708, -0.1, 0.1}) < 1e-3);
    CHECK(miss(ArmPose::LoadCrossbow, "load_crossbow", {-0.9708, -0.8, 0.1}) < 1e-3);
    CHECK(miss(ArmPose::Spyglass, "spyglass", {-1.6199, -0.0618, 0}) < 1e-3);
    CHECK(miss(ArmPose::Horn, "horn", {-1.1835, -0.3236, 0.1}) < 1e-3);
    CHECK(miss(ArmPose::Brush, "brush", {-0.6283, 0, 0.1}) < 1e-3);

    const MobState loading = mobWith("loaded", 0.5, {.armPose = ArmPose::LoadCrossbow, .leftHanded = true});
    CHECK(player.miss(loading, "right_arm", {-1.2708, -0.625, 0.1}) < 1e-3);
}

TEST_CASE("A swimmer lies along its gaze and strokes in three parts") {
    const Person player("player");
    const auto swimmer = [](float stroke) { return mobWith("swim", 1, {.walk = {.position = stroke}}); };
    CHECK(player.miss(swimmer(7), "right_arm", {0, kPeoplePi, kPeoplePi - 1.8708 * 7 * 58 / 714}) < 1e-3);
    CHECK(player.miss(swimmer(18), "left_arm", {kPeoplePi / 4, -kPeoplePi, 0.9354 - kPeoplePi}) < 1e-3);
    CHECK(player.miss(swimmer(26 + 25), "right_arm", {kPeoplePi / 8, kPeoplePi, kPeoplePi}) < 1e-3);

    // Its neck is 1.501 * 0.9375 from its feet, which are a block behind its position.
    CHECK(gap(player.placeOf(swimmer(0), "head"), glm::vec3(0, 0.3, 0.4072)) < 1e-3);
    const MobState diving = mobWith("swim", 1, {.pitch = 90});
    CHECK(gap(player.placeOf(diving, "head"), glm::vec3(0, -0.4072, 0.3)) < 1e-3);
    CHECK(gap(player.placeOf(mobWith("crawling", true, diving), "head"), glm::vec3(0, 0.3, 0.4072)) < 1e-3);
}

TEST_CASE("A glider banks into a turn, and its limbs trail at speed") {
    const Person player("player");
    MobState glider = mobWith("glide", 1, {.walk = {.speed = 1}});
    CHECK(gap(player.placeOf(glider, "head"), glm::vec3(0, 0, 1.4072)) < 1e-3);
    CHECK(player.miss(glider, "head", {-kPeoplePi / 4, 0, 0}) < 1e-5);
    CHECK(player.partOf(glider, "right_leg").xRot == Approx(1.4 / 125).epsilon(1e-3));

    // It goes east at 0.25 while it looks south: a turn to its right, which lowers that shoulder.
    glider.previous = Stance{.position = {-0.25, 0, 0}};
    CHECK(player.partOf(glider, "right_leg").xRot == Approx(1.4));
    CHECK(player.placeOf(glider, "right_arm").y == Approx(-5 * 0.9375 / 16).margin(1e-3));
}

TEST_CASE("A cape trails a walker, and turns as the host says") {
    const Person player("player");
    const auto miss = [&](const MobState& mob, float lift, float side) {
        glm::mat4 wanted = glm::translate(glm::mat4(1.0F), {0, 0, 0.125F});
        wanted = glm::rotate(wanted, glm::radians(lift), {1, 0, 0});
        wanted = glm::rotate(wanted, glm::radians(side), {0, 0, 1});
        return gap(player.partOf(mob, "cape").matrix(),
                   glm::rotate(wanted, glm::radians(180 - side), {0, 1, 0}));
    };
    CHECK(miss({}, 6, 0) < 1e-4);
    CHECK(miss({.walk = {.speed = 0.8F}}, 6 + 30, 0) < 1e-4);
    CHECK(miss(mobWith("cape_side", 20, mobWith("cape_lean", 100, mobWith("cape_flap", 4))), 60, 10) < 1e-4);
}

TEST_CASE("A host's own humanoid has the same gait") {
    const Person zombie("zombie");
    HumanoidRenderer own(builtinAssets(), zombie.renderer->rig());
    const MobState glider = mobWith("glide", 1, {.armPose = ArmPose::Brush});
    const PosedMob posed = own.pose(glider);
    CHECK(posed.model.pose()[own.part("right_arm").id()].xRot == Approx(-kPeoplePi / 5));
    CHECK(posed.worldMatrix(own.part("head").id())[3].z == Approx(1.501));
    CHECK_THROWS(HumanoidRenderer(builtinAssets(), test::snowman().build()));
}

TEST_CASE("The undead reach out with whichever arm is free") {
    const Person zombie("zombie");
    CHECK(zombie.miss({.armPose = ArmPose::Spear}, "right_arm", {-kPeoplePi, 0, 0.1}) < 1e-4);
    CHECK(zombie.miss({.armPose = ArmPose::Spear}, "left_arm", {-kPeoplePi / 2.25, 0.1, -0.1}) < 1e-4);
    CHECK(Person("zombified_piglin").miss({}, "left_arm", {-kPeoplePi / 2.25, 0.1, -0.1}) < 1e-4);
}

TEST_CASE("A gait's weapons come from the kind's file, and a wrong one is reported") {
    const Assets assets = test::KindPack()
                              .kind("archer", R"({"parent": "skeleton", "gait": {"name": "skeleton",
                                  "weapons": {"stick": "spear", "apple": "juggle"}}})")
                              .load();
    const auto archers = makeMobRenderer(assets, "archer").value();
    const MobState archer{.aggressive = true, .mainHand = assets.item("stick").value()};
    CHECK(archers->pose(archer).model.pose()[archers->part("right_arm").id()].xRot == Approx(-kPeoplePi));
    CHECK(test::contains(test::report(assets.diagnostics()), "an arm pose is one of hold, block"));
}

TEST_CASE("Illagers uncross their arms to fight, each in its own way") {
    const Item bow = builtinItem("bow");
    const Person vindicator("vindicator");
    CHECK_FALSE(vindicator.renderer->report({.mainHand = bow}).held);
    CHECK(vindicator.partOf({}, "arms").visible);
    const MobState fighting{.aggressive = true, .mainHand = bow};
    CHECK(vindicator.renderer->report(fighting).held);
    CHECK_FALSE(vindicator.partOf(fighting, "arms").visible);
    CHECK(vindicator.miss(fighting, "right_arm", {-1.735, 0.1571, 0.1}) < 1e-3);

    CHECK(Person("evoker").miss(fighting, "left_arm", {0.25, 0, -2.3562}) < 1e-3);
    CHECK(Person("illusioner").miss(fighting, "left_arm", {-1.5708, 0.5, 0}) < 1e-3);
    CHECK(Person("pillager").renderer->report({}).held);
}

TEST_CASE("An enderman carries and screams") {
    const Person enderman("enderman");
    CHECK(enderman.miss(mobWith("block", "stone"), "left_arm", {-0.5, 0, -0.05}) < 1e-5);
    CHECK(enderman.miss(mobWith("block", "none"), "left_arm", {0, 0, -0.1}) < 1e-5);
    CHECK(enderman.partOf({.aggressive = true}, "head").y == -18.0F);
    CHECK(enderman.partOf({.aggressive = true}, "hat").y == 5.0F);
}

TEST_CASE("An armour stand keeps its angles, and its plate keeps to the world") {
    const Person stand("armor_stand");
    const MobState posed = mobWith("body_y", 90, {.bodyYaw = 30, .pitch = 40, .walk = {.speed = 1}});
    CHECK(stand.miss(posed, "head", {0, 0, 0}) < 1e-6);
    CHECK(stand.miss(posed, "right_arm", glm::radians(glm::vec3(-15, 0, 10))) < 1e-6);
    CHECK(stand.miss(posed, "shoulder_stick", {0, kPeoplePi / 2, 0}) < 1e-6);
    const glm::dmat4 plate = stand.renderer->pose(posed).worldMatrix(stand.renderer->part("base_plate").id());
    CHECK(std::abs(plate[0].x) == Approx(1));
    CHECK(stand.partOf({}, "right_arm").skipDraw);
    CHECK(stand.renderer->report({}).held);
}

TEST_CASE("Golems strike, offer and waddle") {
    const Person iron("iron_golem");
    CHECK(iron.partOf({.attack = 0.5F}, "left_arm").xRot == Approx(-3.5));
    CHECK(iron.partOf(mobWith("poppy", true), "right_arm").xRot == Approx(-0.8));
    const Person copper("copper_golem");
    CHECK(copper.partOf({.walk = {.speed = 0.4F}}, "right_leg").xRot == Approx(kPeoplePi / 3));
    CHECK(copper.miss({}, "head", {0, 0, 0}) == 0);
    CHECK(Person("creaking").partOf({.walk = {.speed = 1}}, "right_leg").xRot ==
          Approx(0.9076).epsilon(1e-3));
}

TEST_CASE("A warden's spots pulse in turn, and its heart fades after a beat") {
    test::KindPack pack;
    for (const std::string layer : {"", "_pulsating_spots_1", "_pulsating_spots_2", "_heart"}) {
        pack.texture("warden/warden" + layer, Image(16, 16, kWhite));
    }
    const Assets assets = pack.load();
    const auto wardens = makeMobRenderer(assets, "warden").value();
    const auto alphaOf = [&](const std::string& layer, int age) {
        test::Canvas canvas;
        wardens->render({.tickCount = age}, canvas.context);
        const Batch* batch = canvas.batchWith(assets.texture("entity/warden/warden_" + layer));
        return batch != nullptr ? batch->instances[0].tint.a : 0;
    };
    CHECK(alphaOf("pulsating_spots_1", 0) == 63);
    CHECK(alphaOf("pulsating_spots_2", 0) == 0);
    CHECK(alphaOf("pulsating_spots_2", 70) == 63);
    CHECK(alphaOf("heart", 45) == 127);
    CHECK(alphaOf("heart", 60) == 0);
}
