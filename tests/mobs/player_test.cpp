#include "mobs/kind_packs.hpp"

using namespace bakestone;
using test::builtinAssets;
using test::builtinItem;
using test::Canvas;
using test::gap;
using test::mobWith;

namespace {

/// With elytra where 1.20.1 keeps them.
const Assets& wingedAssets() {
    static const Assets kAssets = test::KindPack().texture("elytra", Image(64, 32, kWhite)).load();
    return kAssets;
}

MobState withElytra(MobState mob = {}) {
    mob.wear(ArmorSlot::Chest, Armor::load(wingedAssets(), "elytra").value());
    return mob;
}

/// How many parts the mesh has that is drawn with `texture`: a cape has one and wings have two.
std::size_t partsDrawnWith(const Texture& texture, LivingEntityRenderer& renderer, const MobState& mob) {
    Canvas canvas;
    renderer.render(mob, canvas.context);
    const Batch* batch = canvas.batchWith(texture);
    return batch != nullptr ? batch->matrices.size() : 0;
}

} // namespace

TEST_CASE("A cape's picture has one of two shapes") {
    CHECK(PlayerSkin::capeFromImage(Image(128, 64), "")->image().size() == glm::ivec2(128, 64));
    CHECK(PlayerSkin::capeFromImage(Image(22, 17), "")->image().size() == glm::ivec2(64, 32));
    CHECK(PlayerSkin::capeFromImage(Image(64, 64), "skin.png").error().file == "skin.png");
    CHECK_FALSE(PlayerSkin::capeFromImage(Image(), ""));
}

TEST_CASE("A cape hangs on the back, or lies on the elytra") {
    const Texture cape = test::solidTexture(64, 32);
    PlayerRenderer players(wingedAssets());
    const MobState caped{.skin = {.cape = cape}};
    CHECK(partsDrawnWith(cape, players, caped) == 1);
    CHECK(partsDrawnWith(cape, players, withElytra(caped)) == 2);
    CHECK(partsDrawnWith(cape, players, mobWith("cape", false, caped)) == 0);
    CHECK(partsDrawnWith(cape, players, mobWith("invisible", true, caped)) == 0);

    // A renderer's goes with its skin.
    PlayerRenderer dressed(wingedAssets(), PlayerSkin{.cape = cape});
    CHECK(partsDrawnWith(cape, dressed, {}) == 1);
    CHECK(partsDrawnWith(cape, dressed, withElytra()) == 2);
    CHECK(partsDrawnWith(cape, dressed, {.skin = {test::solidTexture(64, 64)}}) == 0);

    MobState armored = caped;
    armored.wear(ArmorSlot::Chest, Armor::load(wingedAssets(), "iron").value());
    Canvas canvas;
    players.render(armored, canvas.context);
    CHECK(gap(canvas.batchWith(cape)->matrices[0].transformPoint({0, 0, 0}),
              0.9375F * glm::vec3(0, 1.501 + 0.053125, -0.125 - 0.06875)) < 1e-4);
}

TEST_CASE("Elytra fold, part and spread on any humanoid") {
    ZombieRenderer zombies(wingedAssets());
    const auto leftWingOf = [&](const MobState& mob) {
        Canvas canvas;
        const MobState wearer = withElytra(mob);
        zombies.render(wearer, canvas.context);
        const Batch* wings = canvas.batchWith(wingedAssets().texture("entity/elytra"));
        REQUIRE(wings != nullptr);
        return glm::inverse(zombies.pose(wearer).root) * wings->matrices[0].toMat4();
    };
    CHECK(gap(leftWingOf({}), PartPose{5, 0, 2, 0.2618F, 0, -0.2618F}.matrix()) < 1e-3);
    CHECK(gap(leftWingOf({.crouching = true}), PartPose{5, 3.2F, 2, 0.6981F, 0.0873F, -0.7854F}.matrix()) <
          1e-3);
    CHECK(gap(leftWingOf(mobWith("glide", 1)), PartPose{5, 0, 2, 0.3491F, 0, -1.5708F}.matrix()) < 1e-3);
    // Diving at 30 degrees, they fold back by 0.5 to the power of 1.5.
    CHECK(gap(leftWingOf(mobWith("glide", 1, {.pitch = 30})),
              PartPose{5, 0, 2, 0.3182F, 0, -1.108F}.matrix()) < 1e-3);
}

TEST_CASE("In first person a hand shows its item or else its arm") {
    const PlayerSkin skin{test::solidTexture(64, 64)};
    PlayerRenderer players(builtinAssets(), skin);
    const auto showsArm = [&](const MobState& player) {
        Canvas canvas;
        players.renderFirstPerson(player, Camera::perspective({0, 0, 0}, {0, 0, -1}, 1.2F, 1.5F),
                                  canvas.context);
        REQUIRE_FALSE(canvas.list.batches().empty());
        return canvas.batchWith(skin.texture) != nullptr;
    };
    const Item stone = builtinItem("stone");
    CHECK(showsArm({}));
    CHECK(showsArm({.offHand = stone}));
    CHECK_FALSE(showsArm({.mainHand = stone}));
    CHECK_FALSE(showsArm({.mainHand = stone, .offHand = stone}));
}

TEST_CASE("A spyglass in use is before the eye") {
    PlayerRenderer players(builtinAssets());
    const MobState holding{.mainHand = builtinItem("stone")};
    Canvas canvas;
    players.render(mobWith("arm_pose", "spyglass", holding), canvas.context);
    // From the middle of the head, 2.5 pixels to its right and 1 down, at the scale of what a head wears.
    CHECK(gap(canvas.list.batches().back().matrices[0].transformPoint(glm::vec3(0.5F)),
              0.9375F * glm::vec3(-2.5 * 0.625 / 16, 1.751 - 0.625 / 16, 0)) < 1e-4);
}
