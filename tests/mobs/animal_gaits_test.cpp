// What the 68 poses of the corpus leave out. The figures are worked out by hand from the game's formulas.

#include "entity/fixtures.hpp"
#include "mobs/gait_table.hpp"
#include "support/files.hpp"

#include <bakestone/entity/kind_renderer.hpp>

#include <utility>

using namespace bakestone;

namespace {

using AnimalValues = std::initializer_list<std::pair<const char*, double>>;

MobState animalWith(AnimalValues values, MobState mob = {}) {
    for (const auto& [name, number] : values) {
        mob.values.set(name, number);
    }
    return mob;
}

/// One kind, to ask how its parts are posed.
struct Animal {
    explicit Animal(const char* id, const Assets& assets = test::builtinAssets())
        : renderer(MobKind::load(assets, id).value()) {}

    PartPose part(std::string_view name, const MobState& mob) {
        const Pose& posed = renderer.pose(mob).model.pose();
        return posed[posed.skeleton().findBone(name).value()];
    }

    /// In pixels above the ground.
    float lowestPoint(const MobState& mob) {
        test::Canvas canvas;
        renderer.render(mob, canvas.context);
        float lowest = INFINITY;
        for (const Vertex& vertex : canvas.vertices()) {
            lowest = std::min(lowest, 16.0F * vertex.position.y);
        }
        return lowest;
    }

    KindRenderer renderer;
};

void checkRestingAnimalsTouchTheGround(const Assets& assets) {
    const std::pair<const char*, const char*> states[] = {
        {"wolf", "sitting"},  {"fox", "sitting"},      {"fox", "sleeping"},  {"cat", "sitting"},
        {"cat", "lying"},     {"panda", "sitting"},    {"panda", "on_back"}, {"polar_bear", "rear"},
        {"horse", "rear"},    {"horse", "graze"},      {"donkey", "rear"},   {"donkey", "graze"},
        {"camel", "sitting"}, {"armadillo", "rolled"}, {"sheep", "graze"}};
    for (const auto& [id, state] : states) {
        Animal animal(id, assets);
        for (const bool baby : {false, true}) {
            const float lowest = animal.lowestPoint(animalWith({{state, 1}}, {.baby = baby}));
            CAPTURE(id, state, baby);
            // The game's own poses put a corner of a paw or a rump a little under it.
            CHECK(lowest > (baby ? -1.5F : -2.5F));
            CHECK(lowest < 0.5F);
        }
    }
}

} // namespace

TEST_CASE("A sheep lowers its head to graze, and a lamb half as far") {
    Animal sheep("sheep");
    const PartPose head = sheep.part("head", animalWith({{"graze", 1}}, {.pitch = -30}));
    CHECK(head.y == Approx(15));
    CHECK(head.xRot == Approx(0.6283).margin(1e-3));
    CHECK(sheep.part("head", animalWith({{"graze", 0.5}})).y == Approx(10.5));
    CHECK(sheep.part("head", animalWith({{"graze", 1}}, {.baby = true})).y -
              sheep.part("head", {.baby = true}).y ==
          Approx(4.5));
}

TEST_CASE("A rainbow sheep fades from each colour of wool to the next in 25 ticks") {
    const std::unique_ptr<Gait> gait = gaitTable().makers.at("sheep")({});
    constexpr Color kOwn{1, 2, 3};
    const auto tintAt = [&](const char* layer, int tick, bool rainbow = true) {
        const MobState sheep = animalWith({{"rainbow", rainbow}}, {.tickCount = tick});
        return gait->layerTint(layer, MobFrame(sheep, 0.0F), kOwn);
    };
    CHECK(tintAt("wool", 0) == Color{230, 230, 230});
    CHECK(tintAt("wool", 12) == Color{208, 165, 129});
    CHECK(tintAt("undercoat", 25) == Color{186, 96, 21});
    CHECK(tintAt("wool", 390) == Color{146, 146, 147});
    CHECK(tintAt("wool", 12, false) == kOwn);
    CHECK(tintAt("bell", 12) == kOwn);
}

TEST_CASE("A wolf's tail shows its mood") {
    Animal wolf("wolf");
    CHECK(wolf.part("tail", {}).xRot == Approx(0.6283).margin(1e-3));
    CHECK(wolf.part("tail", animalWith({{"tame", 1}})).xRot == Approx(1.7279).margin(1e-3));
    CHECK(wolf.part("tail", animalWith({{"tame", 1}, {"health", 0.5}})).xRot == Approx(1.0996).margin(1e-3));

    const PartPose angry = wolf.part("tail", animalWith({{"angry", 1}}, {.walk = {.speed = 1}}));
    CHECK(angry.xRot == Approx(1.5394).margin(1e-3));
    CHECK(angry.yRot == 0);
}

TEST_CASE("A wolf's shake runs from its head to its tail") {
    Animal wolf("wolf");
    CHECK(wolf.part("real_head", animalWith({{"shake_off", 0.45}})).zRot == Approx(-0.4712).margin(1e-3));
    CHECK(wolf.part("body", animalWith({{"shake_off", 0.53}})).zRot == Approx(-0.4712).margin(1e-3));
    CHECK(wolf.part("real_tail", animalWith({{"shake_off", 0.55}})).zRot == Approx(-0.4712).margin(1e-3));
    CHECK(wolf.part("real_tail", animalWith({{"shake_off", 1}})).zRot == Approx(0).margin(1e-3));
}

TEST_CASE("A horse rears by degrees, and wades at a fifth of its pace") {
    Animal horse("horse");
    const PartPose neck = horse.part("head_parts", animalWith({{"rear", 0.5}}, {.headYaw = 60}));
    CHECK(test::gap(neck.position(), {0, 0, -8}) < 1e-3);
    CHECK(test::gap(neck.rotation(), {0.3927F, 0.3491F, 0}) < 1e-3);

    const MobState wading = animalWith({{"in_water", 1}}, {.walk = {.position = 23.578F, .speed = 1}});
    CHECK(horse.part("right_front_leg", wading).xRot == Approx(-0.8).margin(1e-3));
}

TEST_CASE("A hoglin's head is highest halfway through its attack") {
    Animal hoglin("hoglin");
    CHECK(hoglin.part("head", {.attack = 0.5F}).xRot == Approx(-0.3491).margin(1e-3));
    CHECK(hoglin.part("head", {.attack = 1.0F}).xRot == Approx(0.8727).margin(1e-3));
}

TEST_CASE("A bird that is given no phase flaps by its age") {
    Animal chicken("chicken");
    CHECK(chicken.part("right_wing", {.tickCount = 1}).zRot == 0);
    CHECK(chicken.part("right_wing", animalWith({{"flap_speed", 1}}, {.tickCount = 1})).zRot ==
          Approx(1.9738).margin(1e-3));
}

TEST_CASE("A camel paces, and looks no further than its neck goes") {
    Animal camel("camel");
    const MobState walking{.headYaw = 80, .pitch = -60, .walk = {.speed = 1}};
    CHECK(camel.part("right_hind_leg", walking).xRot == Approx(0.384).margin(1e-3));
    CHECK(camel.part("right_front_leg", walking).xRot > 0.3F);
    CHECK(camel.part("left_hind_leg", walking).xRot == Approx(-0.384).margin(1e-3));
    CHECK(test::gap(camel.part("head", walking).rotation(), {-0.4363F, 0.5236F, 0}) < 1e-3);
}

TEST_CASE("A gait adds to the pose that a host has given") {
    Animal wolf("wolf");
    Pose wagged(wolf.renderer.rig().skeleton());
    wagged[wolf.renderer.part("tail").id()].xRot += 0.25F;
    CHECK(wolf.part("tail", animalWith({{"tame", 1}}, {.pose = &wagged})).xRot ==
          Approx(1.9779).margin(1e-3));
}

TEST_CASE("Animals that sit, lie, rear or graze stay on the ground") {
    checkRestingAnimalsTouchTheGround(test::builtinAssets());
}

TEST_CASE("So do the game's babies, in their own shapes and shrunken", "[corpus]") {
    for (const char* pack : {"packs/vanilla-26.2.zip", "packs/vanilla-1.21.11.zip"}) {
        CAPTURE(pack);
        checkRestingAnimalsTouchTheGround(Assets::load({test::corpus(pack)}).value());
    }
}

TEST_CASE("A horse's leather is dyed under a pack with no equipment files", "[corpus]") {
    Animal horse("horse", Assets::load({test::corpus("packs/vanilla-1.20.1.zip")}).value());
    const auto armorTint = [&](const char* armor, double dye) {
        MobState mob = animalWith({{"body_dye", dye}});
        mob.values.set("body", armor);
        test::Canvas canvas;
        horse.renderer.render(mob, canvas.context);
        return canvas.vertices().back().color;
    };
    CHECK(armorTint("leather", -1) == Color::fromRgb(0xA06540));
    CHECK(armorTint("leather", 0x3C44AA) == Color::fromRgb(0x3C44AA));
    CHECK(armorTint("iron", 0x3C44AA) == kWhite);
}
