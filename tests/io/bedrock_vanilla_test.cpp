#include "io/moth_pack.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>

namespace bakestone::test {
namespace {

const Assets& bedrockAssets() {
    static const Assets assets = Assets::load({corpus("entities/bedrock-vanilla.zip")}).value();
    return assets;
}

const Bestiary& vanillaBestiary() {
    static const Bestiary bestiary(bedrockAssets());
    return bestiary;
}

struct VanillaMob : BedrockScene {
    explicit VanillaMob(const ResourceId& id)
        : BedrockScene(bedrockAssets(), vanillaBestiary().load(id).value()) {}

    PartPose partNow(std::string_view name) {
        draw();
        draw();
        const PosedMob posed = renderer.pose(state);
        return posed.model.pose()[posed.model.rig().findPart(name).value()];
    }

    /// In pixels, for a mob that faces +z.
    WorldBox extent() {
        const WorldBox bounds = draw().bounds();
        return {bounds.min * 16.0, bounds.max * 16.0};
    }

    /// In radians, of the bone's first cube.
    [[nodiscard]] glm::vec3 bindPose(std::string_view name) const {
        const std::vector<BoneCube>& cubes = entity.rig().definition().cubes;
        const auto found = std::ranges::find(cubes, entity.rig().findPart(name).value(), &BoneCube::bone);
        REQUIRE(found != cubes.end());
        return found->cube.rotation;
    }
};

} // namespace

TEST_CASE("Every vanilla Bedrock entity draws or says what it lacks", "[corpus]") {
    int drawn = 0;
    std::string lacking;
    for (const ResourceId& id : vanillaBestiary().ids()) {
        CAPTURE(id.str());
        if (!vanillaBestiary().isBedrock(id)) {
            continue;
        }
        if (const auto entity = vanillaBestiary().load(id); !entity) {
            CHECK(contains(entity.error().message, "cannot be drawn"));
            CHECK(entity.error().line > 0);
            lacking.append(id.path()).push_back(' ');
            continue;
        }
        VanillaMob scene(id);
        for (const bool baby : {false, true}) {
            scene.state.baby = baby;
            const WorldBox bounds = scene.draw(0.0F).bounds();
            REQUIRE_FALSE(bounds.empty());
            CHECK(glm::length(bounds.size()) < 30.0);
        }
        ++drawn;
    }
    CHECK(drawn == 130 - 14);
    // The sample pack has no geometry or no texture for these.
    CHECK(lacking ==
          "boat chest_boat decorated_pot dragon_fireball egg ender_pearl eye_of_ender_signal fireball "
          "lingering_potion small_fireball snowball splash_potion trial_spawner xp_bottle ");
    CHECK_FALSE(contains(report(bedrockAssets().diagnostics()), "Molang"));
}

TEST_CASE("Vanilla Bedrock mobs swing their legs in opposite pairs when they move", "[corpus]") {
    // Java's models swing a leg by 1.4 radians at a run, a villager's by half of that.
    for (const auto& [id, radians] :
         {std::pair("fox", 1.4), {"wolf", 1.4}, {"chicken", 1.4}, {"villager_v2", 0.7}}) {
        CAPTURE(id);
        VanillaMob scene(id);
        CHECK(scene.partNow("leg0").xRot == Approx(0).margin(1e-4));
        scene.state.walk = {.position = 0.0F, .speed = 1.0F};
        const float first = scene.partNow("leg0").xRot;
        CHECK(std::abs(first) == Approx(radians).margin(0.01));
        CHECK(scene.partNow("leg1").xRot == Approx(-first));
        scene.state.walk.position = 4.716F; // Half a stride on.
        CHECK(scene.partNow("leg0").xRot == Approx(-first).margin(0.01));
    }

    VanillaMob spider("spider");
    const float standing = spider.partNow("leg0").yRot;
    spider.state.walk = {.position = 0.0F, .speed = 1.0F};
    CHECK(std::abs(spider.partNow("leg0").yRot - standing) == Approx(0.4).margin(0.01));
}

TEST_CASE("The vanilla Bedrock wolf sits as Java's does", "[corpus]") {
    VanillaMob wolf("wolf");
    CHECK(glm::degrees(wolf.partNow("body").xRot) == Approx(90));
    wolf.mob.set("is_sitting", true);
    const PartPose body = wolf.partNow("body");
    CHECK(gap(body.position(), glm::vec3(0, 18, 0)) < 1e-4);
    CHECK(glm::degrees(body.xRot) == Approx(45));
}

TEST_CASE("The vanilla Bedrock dragon is jointed as Java's is", "[corpus]") {
    VanillaMob dragon("ender_dragon");
    const float flapping = dragon.partNow("wing").zRot;
    CHECK(dragon.partNow("wing").zRot != Approx(flapping));

    dragon.mob.set("wing_flap_position", 0);
    // The neck starts at Java's (0, 20, -12), and its first link of 10 pixels dips by 0.15 radians.
    CHECK(gap(dragon.partNow("neck1").position(), glm::vec3(0, 20, -12)) < 0.01);
    CHECK(gap(dragon.partNow("neck2").position(), glm::vec3(0, 21.494, -21.888)) < 0.01);
    CHECK(gap(dragon.partNow("tail1").position(), glm::vec3(0, 10, 60)) < 0.01);
    CHECK(gap(dragon.partNow("wingtip1").position(), glm::vec3(56, 0, 0)) < 0.01);
    CHECK(gap(dragon.partNow("frontlegtip1").position(), glm::vec3(0, 20, -1)) < 0.01);
    CHECK(gap(dragon.partNow("frontfoot").position(), glm::vec3(0, 23, 0)) < 0.01);
    CHECK(dragon.extent().min.x == Approx(-dragon.extent().max.x).margin(0.1));
    const PosedMob posed = dragon.renderer.pose(dragon.state);
    CHECK(posed.worldMatrix(dragon.entity.rig().findPart("head").value())[3].z > 5.0);
    CHECK_FALSE(contains(report(bedrockAssets().diagnostics()), "ender_dragon lacks"));
}

TEST_CASE("Vanilla Bedrock geometries get back the turns that their files lost", "[corpus]") {
    // These are Java's angles.
    const VanillaMob parrot("parrot");
    CHECK(gap(parrot.bindPose("body"), glm::vec3(0.4937, 0, 0)) < 1e-3);
    CHECK(gap(parrot.bindPose("feather"), glm::vec3(-0.2214, 0, 0)) < 1e-3);
    for (const char* id : {"cat", "fox", "llama", "ocelot", "polar_bear", "trader_llama"}) {
        CAPTURE(id);
        CHECK(gap(VanillaMob(id).bindPose("body"), glm::vec3(1.5708, 0, 0)) < 1e-3);
    }
    CHECK(gap(VanillaMob("villager_v2").bindPose("brim"), glm::vec3(-1.5708, 0, 0)) < 1e-3);
    // A mattress 6 pixels thick, on legs of 3.
    CHECK(gap(VanillaMob("bed").extent().size(), glm::dvec3(16, 9, 32)) < 0.05);
}

TEST_CASE("The vanilla Bedrock snow golem has two arms, and a pumpkin until it is sheared", "[corpus]") {
    VanillaMob golem("snow_golem");
    // An arm's far corner is (12.5, 3.5) from the pivot, and it turns down by one radian.
    CHECK(golem.extent().max.x == Approx(9.70).margin(0.05));
    CHECK(golem.extent().min.x == Approx(-9.70).margin(0.05));
    // The neck is at 20. The pumpkin is 10 pixels tall, with its centre 5.5 above that.
    CHECK(golem.extent().max.y == Approx(30.5).margin(0.05));
    golem.state.values.set("is_sheared", true);
    CHECK(golem.extent().max.y == Approx(27.5).margin(0.05));
}

TEST_CASE("The vanilla Bedrock trader llama wears its blanket", "[corpus]") {
    const auto skinOf = [](VanillaMob& mob) { return mob.draw().batches()[0].material.texture.image(); };
    VanillaMob trader("trader_llama");
    VanillaMob llama("llama");
    CHECK_FALSE(skinOf(trader) == skinOf(llama));
    llama.mob.set("mark_variant", 1);
    CHECK((skinOf(trader) == skinOf(llama)));
}

TEST_CASE("Vanilla Bedrock mobs start calm, and at the game's size", "[corpus]") {
    for (const char* id : {"cat", "ocelot"}) {
        VanillaMob cat(id);
        cat.draw();
        CHECK(cat.mob.controller().stateOf(fmt::format("controller.animation.{}.move", id)) == "walking");
    }
    // A skeleton is 32 pixels tall. A slime of size 1 is 8, and a ghastling's body 0.95 blocks.
    CHECK(VanillaMob("wither_skeleton").extent().max.y == Approx(32 * 1.2).margin(0.7));
    CHECK(VanillaMob("slime").extent().size().y == Approx(8).margin(0.05));
    VanillaMob ghast("happy_ghast");
    ghast.state.baby = true;
    CHECK(ghast.extent().size().x == Approx(15.2).margin(0.2));
    // The body is 16 pixels wide, and the spikes stand out from it.
    CHECK(VanillaMob("guardian").extent().size().x > 22.0);
}

TEST_CASE("Vanilla Bedrock mobs name their variants", "[corpus]") {
    const auto namesOf = [](const ResourceId& id) {
        std::string names;
        for (const MobVariant& variant : vanillaBestiary().load(id).value().variants()) {
            names += variant.name + ',';
        }
        return names;
    };
    CHECK(namesOf("cow") == ",warm,cold,");
    CHECK(namesOf("parrot") == ",blue,green,yellow_blue,grey,");
    CHECK(namesOf("pufferfish") == ",mid,large,");
    CHECK(namesOf("creeper") == ",");
}

} // namespace bakestone::test
