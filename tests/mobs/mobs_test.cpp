#include "entity/fixtures.hpp"
#include "support/files.hpp"

#include <bakestone/entity/mobs.hpp>

#include <glm/gtc/matrix_transform.hpp>

using namespace bakestone;
using test::builtinAssets;
using test::builtinItem;
using test::Canvas;
using test::gap;

namespace {

/// The kinds that have art of our own.
const std::array<ResourceId, 13> kPainted = {"chicken", "cow",      "creeper", "pig",    "player",
                                             "sheep",   "skeleton", "slime",   "spider", "villager",
                                             "witch",   "wolf",     "zombie"};

constexpr WalkAnimation kFullStride{.position = 0.0F, .speed = 1.0F};

glm::vec3 anglesOfPart(LivingEntityRenderer& renderer, const MobState& mob, std::string_view name) {
    return renderer.pose(mob).model.pose()[renderer.part(name).id()].rotation();
}

WorldBox boundsOf(LivingEntityRenderer& renderer, const MobState& mob) {
    Canvas canvas;
    renderer.render(mob, canvas.context);
    return canvas.list.bounds();
}

Assets assetsWith(const std::map<std::string, Image>& textures) {
    std::map<std::string, std::string> files = {
        {"pack.mcmeta", R"({"pack": {"pack_format": 15, "description": ""}})"}};
    for (const auto& [name, image] : textures) {
        files["assets/minecraft/textures/" + name + ".png"] = test::pictureFile(image);
    }
    return Assets::load({PackSource::fromMemory("test", files)}).value();
}

const Image& pictureOf(LivingEntityRenderer& renderer, const MobState& mob) {
    return renderer.pose(mob).model.rig().definition().surfaces[0].material.texture.image();
}

void checkEveryMobStandsWhole(const Assets& assets) {
    for (const ResourceId& id : kPainted) {
        CAPTURE(id.str());
        const auto renderer = makeMobRenderer(assets, id).value();
        const WorldBox adult = boundsOf(*renderer, {});
        const WorldBox baby = boundsOf(*renderer, {.baby = true});
        CHECK(std::abs(adult.min.y) < 0.02);
        CHECK(std::abs(baby.min.y) < 0.02);
        CHECK(baby.max.y < 0.8 * adult.max.y);

        // A variant that broke this would move the wrong parts.
        const MobState young{.baby = true};
        const Rig variant = renderer->pose(young).model.rig();
        CHECK(std::ranges::equal(variant.slotNames(), renderer->rig().slotNames()));
        CHECK(std::ranges::equal(variant.skeleton().bones(), renderer->rig().skeleton().bones(), {},
                                 &Bone::name, &Bone::name));
    }
    for (const char* material : {"iron", "leather"}) {
        CHECK(Armor::load(assets, material, {.glint = true}));
    }
    CHECK(test::report(assets.diagnostics()) == "");
}

} // namespace

TEST_CASE("Every mob with art of our own stands on the ground") {
    CHECK(MobKind::ids(builtinAssets()).size() == 131);
    checkEveryMobStandsWhole(Assets::load().value());
    CHECK(test::contains(makeMobRenderer(builtinAssets(), "wich").error().message, "did you mean witch"));
    CHECK_FALSE(makeMobRenderer(builtinAssets(), "mymod:witch"));
}

TEST_CASE("Each of those takes its art from each vanilla pack", "[corpus]") {
    const std::string version = GENERATE("1.20.1", "1.21.11", "26.2");
    CAPTURE(version);
    const Assets assets = Assets::load({test::corpus("packs/vanilla-" + version + ".zip")}).value();
    checkEveryMobStandsWhole(assets);
    for (const ResourceId& id : kPainted) {
        const auto ours = makeMobRenderer(builtinAssets(), id).value();
        const auto theirs = makeMobRenderer(assets, id).value();
        CHECK_FALSE(pictureOf(*ours, {}) == pictureOf(*theirs, {}));
        const bool ownBaby = version == "26.2" && MobKind::load(assets, id)->hasBaby();
        CHECK((pictureOf(*theirs, {.baby = true}) != pictureOf(*theirs, {})) == ownBaby);
    }
    for (const char* material : {"golden", "gold", "turtle", "turtle_scute", "chainmail", "netherite"}) {
        CHECK(Armor::load(assets, material));
    }
}

TEST_CASE("A pack's pig wins at its old path and size, and only a baby's own texture changes its shape") {
    const Image old(64, 32, Color::fromRgb(0x123456));
    PigRenderer oldPigs(assetsWith({{"entity/pig/pig", old}}));
    CHECK(pictureOf(oldPigs, {.baby = true}) == old);
    CHECK(oldPigs.rig().definition().surfaces[0].textureSize == glm::vec2(64, 32));
    CHECK(boundsOf(oldPigs, {.baby = true}).max.y == Approx(0.751)); // The whole head, 4 pixels lower.

    const Image piglet(32, 32, kWhite);
    PigRenderer newPigs(assetsWith({{"entity/pig/pig_temperate_baby", piglet}}));
    CHECK(pictureOf(newPigs, {.baby = true}) == piglet);
    CHECK(newPigs.rig().definition().surfaces[0].textureSize == glm::vec2(64, 64));
}

TEST_CASE("Limbs swing in opposite pairs") {
    const MobState walking{.walk = kFullStride};
    PlayerRenderer players(builtinAssets());
    CHECK(anglesOfPart(players, walking, "right_leg").x == Approx(1.4));
    CHECK(anglesOfPart(players, walking, "left_leg").x == Approx(-1.4));
    CHECK(gap(anglesOfPart(players, walking, "right_arm"), glm::vec3(-1, 0, 0.1)) < 1e-6);
    PigRenderer pigs(builtinAssets());
    CHECK(anglesOfPart(pigs, walking, "left_front_leg").x == Approx(1.4));
    CreeperRenderer creepers(builtinAssets());
    CHECK(anglesOfPart(creepers, walking, "left_front_leg").x == Approx(-1.4));
    VillagerRenderer villagers(builtinAssets());
    CHECK(anglesOfPart(villagers, walking, "left_leg").x == Approx(-0.7));
}

TEST_CASE("Humanoids hold, aim, swing and crouch") {
    PlayerRenderer players(builtinAssets());
    const Item bow = builtinItem("bow");
    CHECK(anglesOfPart(players, {.leftHanded = true, .mainHand = bow}, "left_arm").x == Approx(-0.314159));

    const MobState aiming{.pitch = 30.0F, .armPose = ArmPose::Bow};
    CHECK(gap(anglesOfPart(players, aiming, "right_arm"), glm::vec3(-1.047198, -0.1, 0.1)) < 1e-5);
    CHECK(gap(anglesOfPart(players, aiming, "left_arm"), glm::vec3(-1.047198, 0.5, -0.1)) < 1e-5);

    // A sixteenth through: the twist is 0.2 sin(pi / 2), and sin(pi / 16) is 0.19509.
    const MobState swinging{.attack = 0.0625F};
    const double chop = 1.2 * std::sin(3.14159265 * (1.0 - std::pow(0.9375, 4))) + 0.525 * 0.19509;
    CHECK(gap(anglesOfPart(players, swinging, "right_arm"), glm::vec3(-chop, 0.6, 0.1 - 0.4 * 0.19509)) <
          1e-5);
    CHECK(players.part("right_arm").z == Approx(5 * std::sin(0.2)));

    CHECK(anglesOfPart(players, {.crouching = true}, "body").x == 0.5F);
    CHECK(players.part("left_arm").y == Approx(5.2));
    CHECK(players.part("left_leg").z == 4.0F);

    ZombieRenderer zombies(builtinAssets());
    CHECK(gap(anglesOfPart(zombies, {}, "right_arm"), glm::vec3(-3.14159265 / 2.25, -0.1, 0.1)) < 1e-5);
    SkeletonRenderer skeletons(builtinAssets());
    CHECK(anglesOfPart(skeletons, {.aggressive = true, .mainHand = bow}, "left_arm").y == Approx(0.5));
    CHECK(anglesOfPart(skeletons, {.aggressive = true}, "left_arm").y == Approx(0.1));
}

TEST_CASE("An item is held where the game holds it") {
    const auto inHand = [](const MobReport& report, std::string_view arm, float side, float shift) {
        glm::mat4 matrix =
            glm::translate(glm::mat4(1.0F), {shift / 16, 0, 0}) * test::partMatrix(report, arm);
        matrix = glm::rotate(glm::rotate(matrix, glm::radians(-90.0F), {1, 0, 0}), glm::radians(180.0F),
                             {0, 1, 0});
        return glm::translate(matrix, {side / 16, 0.125F, -0.625F});
    };
    ZombieRenderer zombies(builtinAssets());
    const MobReport zombie = zombies.report({.attack = 0.3F, .baby = true});
    CHECK(gap(*zombie.held, inHand(zombie, "right_arm", 1, 0)) < 1e-5);
    SkeletonRenderer skeletons(builtinAssets());
    const MobReport skeleton = skeletons.report({.attack = 0.3F, .leftHanded = true});
    CHECK(gap(*skeleton.held, inHand(skeleton, "left_arm", -1, -1)) < 1e-5);
    CHECK_FALSE(PigRenderer(builtinAssets()).report({}).held);
}

TEST_CASE("A creeper swells and flashes") {
    CreeperRenderer creepers(builtinAssets());
    const double shiver = 1.0 + 0.01 * std::sin(100.0);
    CHECK(boundsOf(creepers, {.swell = 1.0F}).size().x == Approx(0.5 * 1.4 * shiver));
    CHECK(creepers.pose({.swell = 0.25F}).shading.overlay.a == 0);
    CHECK(creepers.pose({.swell = 0.35F}).shading.overlay == Color{255, 255, 255, 255 - 165});
}

TEST_CASE("Leather is dyed under its overlay, and other armour is not") {
    const Color red = Color::fromRgb(0xFF0000);
    ZombieRenderer zombies(builtinAssets());
    MobState zombie;
    zombie.wear(ArmorSlot::Legs, Armor::load(builtinAssets(), "leather", {.dye = red}).value());
    zombie.wear(ArmorSlot::Head, Armor::load(builtinAssets(), "iron", {.dye = red}).value());
    Canvas canvas;
    zombies.render(zombie, canvas.context);

    const auto tintOf = [&](const std::string& name) {
        const Batch* batch = canvas.batchWith(builtinAssets().texture("entity/equipment/" + name));
        REQUIRE(batch != nullptr);
        return batch->instances[0].tint;
    };
    CHECK(tintOf("humanoid_leggings/leather") == red);
    CHECK(tintOf("humanoid_leggings/leather_overlay") == kWhite);
    CHECK(tintOf("humanoid/iron") == kWhite);
    CHECK(test::contains(Armor::load(builtinAssets(), "cheese").error().message, "cheese"));
}

TEST_CASE("An old skin gets left limbs and loses its solid hat") {
    const int scale = GENERATE(1, 2);
    const Color mark = Color::fromRgb(0xFF0000);
    Image old(64 * scale, 32 * scale, kWhite);
    old.at(44 * scale, 20 * scale) = mark; // The top left of the front of the right arm.
    const PlayerSkin skin = PlayerSkin::fromImage(old, "old.png").value();
    CHECK(skin.arms == ArmWidth::Wide);
    CHECK(skin.texture.image().at(40 * scale - 1, 52 * scale) == mark);
    CHECK(skin.texture.image().at(40 * scale, 8 * scale).a == 0);

    old.at(32 * scale, 0) = kTransparent;
    CHECK(PlayerSkin::fromImage(old, "old.png")->texture.image().at(40 * scale, 8 * scale).a == 255);
}

TEST_CASE("Slim arms are guessed, unless the caller knows") {
    Image image(64, 64, Color::fromRgb(0x808080));
    CHECK(PlayerSkin::fromImage(image, "")->arms == ArmWidth::Wide);
    image.paste(Image(2, 12, GENERATE(kTransparent, kWhite)), 54, 20);
    CHECK(PlayerSkin::fromImage(image, "")->arms == ArmWidth::Slim);
    CHECK(PlayerSkin::fromImage(image, "", ArmWidth::Wide)->arms == ArmWidth::Wide);
    CHECK(PlayerSkin::fromImage(Image(64, 48), "odd.png").error().file == "odd.png");

    PlayerRenderer players(builtinAssets());
    const MobState slim{.skin = PlayerSkin::fromImage(image, "").value()};
    CHECK((boundsOf(players, {}).size().x - boundsOf(players, slim).size().x) ==
          Approx(2 * 0.9375 / 16).margin(1e-3));
}

TEST_CASE("Only the outer layer of a partly clear skin is blended") {
    const MobState player{.skin = PlayerSkin::fromImage(Image(64, 64, kWhite.withAlpha(100)), "").value()};
    Canvas canvas;
    PlayerRenderer(builtinAssets()).render(player, canvas.context);
    REQUIRE(canvas.list.batches().size() == 2);
    CHECK(canvas.list.batches()[0].material.blend == Blend::Opaque);
    CHECK(canvas.list.batches()[1].material.blend == Blend::Translucent);
    CHECK(canvas.list.batches()[1].material.texture == player.skin.texture);
}

TEST_CASE("The first-person item keeps its place in the view") {
    PlayerRenderer players(builtinAssets());
    const MobState player{.mainHand = builtinItem("iron_sword")};
    const auto middleOnScreen = [&](const glm::dvec3& eye, const glm::dvec3& target) {
        const Camera camera = Camera::perspective(eye, target, glm::radians(70.0F), 16.0F / 9.0F);
        Canvas canvas;
        players.renderFirstPerson(player, camera, canvas.context);
        REQUIRE(canvas.list.batches().size() == 1);
        return camera.project(canvas.list.batches()[0].matrices[0].transformPoint(glm::vec3(0.5F)));
    };
    const glm::vec3 sword = middleOnScreen({0, 0, 0}, {0, 0, -1});
    CHECK((sword.x > 0.6F && sword.x < 1.0F && sword.y > 0.5F && sword.y < 1.0F && sword.z < 0.3F));
    CHECK(gap(middleOnScreen({5, 7, 9}, {8, 2, 1}), sword) < 1e-3);
}

TEST_CASE("A block in the first-person hand stays beyond the near plane") {
    const float nearPlane = GENERATE(0.05F, 0.1F, 0.5F);
    const Camera camera = Camera::perspective({0, 0, 0}, {0, 0, -1}, glm::radians(70.0F), 1.5F, nearPlane);
    Canvas canvas;
    PlayerRenderer(builtinAssets())
        .renderFirstPerson({.mainHand = builtinItem("stone")}, camera, canvas.context);
    const std::vector<QuadVertices> block = DrawList::flatten(canvas.list.batches().front());
    REQUIRE(block.size() == 6);
    for (const QuadVertices& quad : block) {
        for (const Vertex& corner : unpackQuad(quad)) {
            CHECK(-corner.position.z > nearPlane);
        }
    }
}

TEST_CASE("A renderer can be replaced by assignment, as after a reload") {
    WitchRenderer witches(builtinAssets());
    witches = WitchRenderer(builtinAssets());
    CHECK(anglesOfPart(witches, {.headYaw = 90}, "head").y == Approx(1.5708));
}
