#include "moth_pack.hpp"
#include "scene.hpp"
#include "support/test.hpp"

#include <bakestone/anim/animation_player.hpp>
#include <bakestone/entity/mobs.hpp>
#include <bakestone/entity/rig_renderer.hpp>
#include <bakestone/io/bestiary.hpp>
#include <bakestone/io/rig_reader.hpp>

namespace bakestone::golden {
namespace {

void addMob(Scene& scene, const char* id, const MobState& mob) {
    makeMobRenderer(scene.assets, id).value()->render(mob, scene.context());
}

TEST_CASE("Golden: the seven built-in mobs walk, over their shadows") {
    Scene scene;
    scene.layFloor("sand");
    scene.fill({-4, 0, -3}, {3, 0, -1}, "stone_bricks");
    const auto walker = [](const glm::dvec3& position) {
        return MobState{.position = position,
                        .bodyYaw = -30,
                        .headYaw = -10,
                        .tickCount = 7,
                        .walk = {.position = 1.0F, .speed = 0.5F}};
    };
    addMob(scene, "player", walker({-2.4, 1, -0.6}));
    addMob(scene, "zombie", walker({-0.9, 1, -0.6}));
    addMob(scene, "villager", walker({0.8, 1, -0.6}));
    addMob(scene, "witch", walker({2.3, 1, -0.6}));
    addMob(scene, "skeleton", walker({-1.5, 0, 1.2}));
    addMob(scene, "pig", walker({-0.1, 0, 1.2}));
    addMob(scene, "creeper", walker({1.4, 0, 1.2}));
    scene.look({0.1, 4.2, 8.3}, {0.0, 1.45, 0.0});
    scene.check("built_in_mobs");
}

TEST_CASE("Golden: the built-in animals, with their coats, collars and young") {
    Scene scene;
    scene.layFloor("grass_block");
    const auto animal = [](const glm::dvec3& position, const char* value = nullptr, const char* word = "") {
        MobState mob{.position = position, .bodyYaw = -35, .headYaw = -20, .walk = {1.0F, 0.4F}};
        if (value != nullptr) {
            mob.values.set(value, std::string_view(word));
        }
        return mob;
    };
    addMob(scene, "cow", animal({-2.2, 0, -1.2}));
    addMob(scene, "sheep", animal({-0.2, 0, -1.2}, "color", "light_blue"));
    addMob(scene, "spider", animal({2.0, 0, -1.2}));
    addMob(scene, "chicken", animal({-2.0, 0, 1.3}, "variant", "warm"));
    MobState lamb = animal({-0.9, 0, 1.3});
    lamb.baby = true;
    addMob(scene, "sheep", lamb);
    MobState dog = animal({0.5, 0, 1.3}, "collar", "red");
    dog.values.set("tame", true);
    dog.values.set("sitting", true);
    addMob(scene, "wolf", dog);
    addMob(scene, "slime", animal({1.9, 0, 1.3}));
    scene.look({0.1, 3.0, 6.6}, {0.0, 0.5, 0.0});
    scene.check("animals");
}

TEST_CASE("Golden: mobs that crouch, swell, are hurt, are young and die") {
    Scene scene;
    scene.layFloor("sand");
    addMob(scene, "player",
           {.position = {-2, 0, 0}, .bodyYaw = -60, .headYaw = -30, .attack = 0.3F, .crouching = true});
    addMob(scene, "creeper", {.position = {-0.6, 0, -0.3}, .bodyYaw = 20, .headYaw = 20, .swell = 0.95F});
    addMob(scene, "zombie", {.position = {0.7, 0, -0.3}, .bodyYaw = 35, .hurtTime = 5, .aggressive = true});
    addMob(scene, "villager", {.position = {-1, 0, 1.3}, .pitch = -20, .baby = true});
    addMob(scene, "pig", {.position = {0.2, 0, 1.4}, .bodyYaw = 50, .tint = {150, 255, 150}, .baby = true});
    addMob(scene, "skeleton", {.position = {1.2, 0, 0.4}, .deathTime = 3});
    scene.look({0.1, 2.6, 7.2}, {0.0, 0.8, 0.0});
    scene.check("mob_states");
}

TEST_CASE("Golden: a Blockbench rig and a Spine character, each part way through its clips") {
    Scene scene;
    scene.layFloor("grass_block");
    scene.look({0.1, 1.7, 5.1}, {0.0, 1.0, 0.0});

    const Rig robot =
        loadRig(exampleArt("blockbench_mob", "robot.bbmodel"), scene.assets.diagnostics()).value();
    AnimationPlayer robotClips(robot.clips());
    robotClips.setLayer(1, {.mask = BoneMask(robot.skeleton(), {robot.findPart("left_arm").value()})});
    robotClips.play("walk");
    robotClips.play("wave", {.layer = 1});
    robotClips.update(0.3F);
    RigRenderer(scene.assets, robot)
        .render({.position = {-0.8, 0, 0.5},
                 .bodyYaw = 30,
                 .headYaw = 0,
                 .animation = &robotClips,
                 .mainHand = scene.item("iron_axe")},
                scene.context());

    RigRenderer foxes(scene.assets,
                      loadRig(exampleArt("wardrobe", "fox.json"), scene.assets.diagnostics()).value());
    AnimationPlayer foxClips(foxes.rig().clips());
    foxClips.play("walk");
    foxClips.update(0.2F);
    foxes.faceTowards(scene.camera.position);
    foxes.render({.position = {1.0, 0, 0}, .bodyYaw = 90, .animation = &foxClips}, scene.context());
    scene.check("blockbench_and_spine");
}

TEST_CASE("Golden: a Bedrock mob, whose queries pick its texture and its controller's state") {
    Scene scene({mothPack()});
    scene.layFloor("moss_block");
    const BedrockEntity kind = Bestiary(scene.assets).load("golden:moth").value();
    BedrockRenderer moths(kind);
    const auto addMoth = [&](MobState state, int variant, bool sitting) {
        BedrockMob moth(kind);
        state.controller = &moth.controller();
        moth.set("variant", variant);
        moth.set("is_sitting", sitting);
        moth.update(state, 0.1F);
        moth.update(state, 0.1F);
        moths.render(state, scene.context());
    };
    addMoth({.position = {-0.65, 0.4, 0}, .bodyYaw = -25, .headYaw = -25}, 0, false);
    addMoth({.position = {0.7, 0, 0.1}, .bodyYaw = 30, .headYaw = 30}, 1, true);
    scene.look({0.1, 2.6, 3.2}, {0.0, 0.45, 0.0});
    scene.check("bedrock_mob");
}

} // namespace
} // namespace bakestone::golden
