// What the game's 68 check poses leave out, above all the chains that place a body in the world. Each
// expected figure is worked by hand from the rule beside it.

#include "entity/fixtures.hpp"
#include "support/files.hpp"

#include <bakestone/entity/kind_renderer.hpp>

#include <map>
#include <numbers>

using namespace bakestone;
using test::gap;

namespace {

constexpr float kPi = std::numbers::pi_v<float>;

/// Model space's height at the ground, in blocks.
constexpr float kGround = 1.501F;

/// With white for the textures of the layers that are measured here.
const Assets& paintedAssets() {
    static const Assets assets = [] {
        std::map<std::string, std::string> files = {
            {"pack.mcmeta", R"({"pack": {"pack_format": 15, "description": ""}})"}};
        const auto paint = [&](const std::string& name, int height) {
            files["assets/minecraft/textures/entity/" + name + ".png"] =
                test::pictureFile(Image(64, height, kWhite));
        };
        paint("shulker/spark", 32);
        for (const char* name : {"inner", "outer", "inner_small", "outer_small"}) {
            paint(std::string("sulfur_cube/sulfur_cube_") + name, 64);
        }
        return Assets::load({PackSource::fromMemory("test", files)}).value();
    }();
    return assets;
}

/// One mob of a built-in kind.
class Specimen : public KindRenderer {
public:
    explicit Specimen(const ResourceId& id, MobState state = {})
        : KindRenderer(MobKind::load(paintedAssets(), id).value()), mob(std::move(state)) {}

    template <class Value>
    Specimen& with(std::string_view name, Value value) {
        mob.values.set(name, value);
        return *this;
    }

    /// Whether a point of model space, in blocks, is at that place in the world.
    [[nodiscard]] bool puts(const glm::vec3& point, const glm::vec3& expected) {
        return isNear(pose(mob).root * glm::vec4(point, 1.0F), expected);
    }

    /// Likewise for a point of one part.
    [[nodiscard]] bool puts(std::string_view name, const glm::vec3& point, const glm::vec3& expected) {
        return isNear(pose(mob).worldMatrix(part(name).id()) * glm::dvec4(point, 1.0), expected);
    }

    [[nodiscard]] PartPose posed(std::string_view name) { return pose(mob).model.pose()[part(name).id()]; }
    [[nodiscard]] float shadow() { return shadowRadius(pose(mob)); }

    [[nodiscard]] WorldBox bounds() {
        test::Canvas canvas;
        render(mob, canvas.context);
        return canvas.list.bounds();
    }

    MobState mob;

private:
    [[nodiscard]] static bool isNear(const glm::vec3& found, const glm::vec3& expected) {
        UNSCOPED_INFO("it is at " << found.x << ", " << found.y << ", " << found.z);
        return gap(found, expected) < 1e-3;
    }
};

Approx about(double value) {
    return Approx(value).margin(1e-3);
}

} // namespace

TEST_CASE("A boat floats on its position with its bow along its yaw, and rows when it moves") {
    // T(0, 0.375, 0) Ry(180 - yaw) S(-1, -1, 1) Ry(90)
    Specimen boat("oak_boat");
    CHECK(boat.puts({1, 0, 0}, {0, 0.375, 1}));
    CHECK(boat.puts({0, 0.375, 0}, {0, 0, 0}));
    CHECK(Specimen("bamboo_chest_raft", {.bodyYaw = 90}).puts({1, 0, 0}, {-1, 0.375, 0}));

    boat.mob.tickCount = 4; // A quarter of a stroke.
    CHECK(boat.posed("left_paddle").xRot == about(-5 * kPi / 24));
    boat.mob.walk.speed = 0.5F;
    CHECK(boat.posed("left_paddle").xRot == about(-kPi / 3));
}

TEST_CASE("A minecart tilts with its pitch, and holds its block at its offset") {
    // T(0, 0.375, 0) Ry(180 - yaw) Rz(-pitch) S(-1, -1, 1)
    CHECK(Specimen("minecart", {.pitch = 30}).puts({1, 0, 0}, {0.866, 0.875, 0}));
    CHECK(Specimen("minecart", {.bodyYaw = 90}).puts({1, 0, 0}, {0, 0.375, 1}));

    // The block's top is at 0.375 + 0.75 (offset + 8) / 16.
    CHECK(Specimen("minecart").bounds().max.y == about(0.6875));
    CHECK(Specimen("minecart").with("block", "stone").bounds().max.y == about(1.03125));
    CHECK(Specimen("chest_minecart").with("block", "stone").bounds().max.y == about(1.125));
    CHECK(Specimen("hopper_minecart").with("block", "stone").bounds().max.y == about(0.796875));
    CHECK(Specimen("tnt_minecart").with("block", "stone").with("block_offset", 16).bounds().max.y ==
          about(1.5));
}

TEST_CASE("Arrows, spit and tridents point the way that they fly") {
    // Ry(yaw - 90) Rz(pitch)
    CHECK(Specimen("arrow").puts({1, 0, 0}, {0, 0, 1}));
    CHECK(Specimen("spectral_arrow", {.bodyYaw = 90, .pitch = 30}).puts({1, 0, 0}, {0.866, 0.5, 0}));
    CHECK(Specimen("arrow", {.scale = 2}).puts({1, 0, 0}, {0, 0, 2}));
    CHECK(Specimen("llama_spit").puts({1, 0, 0}, {0, 0.15, 1}));
    CHECK(Specimen("trident").puts({0, -1, 0}, {0, 0, 1}));
    CHECK(Specimen("trident", {.pitch = 90}).puts({0, -1, 0}, {0, 1, 0}));

    // 5 sin 15 is 3.2514 degrees.
    CHECK(Specimen("arrow").with("shake", 5).puts({1, 0, 0}, {0, -0.0567, 0.9984}));
}

TEST_CASE("A knot and a wind charge ignore their yaw, and a bullet tumbles") {
    CHECK(Specimen("leash_knot", {.bodyYaw = 40}).puts({1, -1, 1}, {-1, 1, 1}));
    CHECK(Specimen("breeze_wind_charge", {.bodyYaw = 40}).puts({1, 2, 3}, {1, 2, 3}));

    // T(0, 0.15, 0) Ry Rx Rz S(-0.5, -0.5, 0.5), by 0, 180 and 0 degrees, and later 86.30, 157.96 and 245.39.
    CHECK(Specimen("shulker_bullet").puts({1, 1, 1}, {-0.5, 0.65, -0.5}));
    CHECK(Specimen("shulker_bullet", {.tickCount = 5}).puts({0, 0, 1}, {-0.4625, -0.0376, -0.0299}));
    CHECK(Specimen("shulker_bullet").bounds().max.x == about(1.5 * 0.5 * 0.25));
}

TEST_CASE("A wither skull and the dragon face along their yaw, or against one that the game saved") {
    const glm::vec3 face(0, -0.25, -1);
    CHECK(Specimen("wither_skull").puts("head", face, {0, 0.25, 1}));
    CHECK(Specimen("wither_skull", {.bodyYaw = 90}).puts("head", face, {-1, 0.25, 0}));
    CHECK(Specimen("wither_skull", {.bodyYaw = 90}).with("reversed", true).puts("head", face, {1, 0.25, 0}));

    // The game's is Ry(-yaw) T(0, 0, 1) S(-1, -1, 1) T(0, -1.501, 0).
    Specimen dragon("ender_dragon", {.bodyYaw = 90});
    CHECK(dragon.puts({0, kGround, -3}, {-2, 0, 0}));
    CHECK(dragon.with("reversed", true).puts({0, kGround, -3}, {2, 0, 0}));
}

TEST_CASE("The dragon's neck and tail curve to the inside of a turn") {
    // Each link turns 3 degrees more, and the next lies 10 pixels along it.
    Specimen dragon("ender_dragon");
    dragon.with("flap", 0.25).with("turn", 2);
    CHECK(dragon.posed("neck1").x == about(-0.5234));
    CHECK(dragon.posed("neck4").yRot == about(kPi / 12));
    CHECK(dragon.posed("tail0").yRot == about(kPi - kPi / 60));
    CHECK(dragon.posed("tail1").x == about(-0.5227));
}

TEST_CASE("Fangs stand open on the ground until they bite, and shrink away at the end") {
    Specimen fangs("evoker_fangs");
    CHECK(fangs.puts({1, kGround, 0}, {0, 0, 1}));
    CHECK(fangs.bounds().min.y == about(0.001));
    CHECK(fangs.posed("upper_jaw").zRot < kPi - 0.5F);

    fangs.with("bite", 0.95);
    CHECK(fangs.posed("upper_jaw").zRot == about(kPi));
    CHECK(fangs.posed("whole").y == about(14));
    CHECK(fangs.posed("whole").xScale == about(0.5));
}

TEST_CASE("An end crystal's cubes stand on a corner and turn") {
    // 60 degrees about (1, 0, 1) take +y to (-0.6124, 0.5, 0.6124). The centre is 0.9 up, and later 0.796.
    CHECK(Specimen("end_crystal").puts("outer_glass", {0, 0.5, 0}, {-0.6124, 1.4, 0.6124}));
    Specimen later("end_crystal", {.tickCount = 30});
    CHECK(later.puts("outer_glass", {0, 0.5, 0}, {0.6124, 1.296, 0.6124}));
    CHECK(gap(glm::vec3(later.posed("inner_glass").matrix()[1]) / 0.875F, {-0.6124, 0.5, 0.6124}) < 1e-3);
    CHECK(later.bounds().min.y == about(-1));
}

TEST_CASE("Size scales a slime, a phantom and their shadows") {
    // Size 2 and squish 1 make it 1.5 times as tall.
    Specimen slime("slime");
    slime.with("size", 2).with("squish", 1);
    CHECK(slime.puts({0.25, kGround - 0.5, 0}, {1.0 / 3, 1.5, 0}));
    CHECK(slime.shadow() == about(0.5));
    CHECK(slime.with("squish", -100).bounds().max.y > 0.1);

    // S(1.3) T(0, 1.3125, 0.1875)
    Specimen phantom("phantom");
    CHECK(phantom.with("size", 2).puts({0, 0, 0}, {0, 0.24505, -0.24375}));
    CHECK(phantom.shadow() == about(0.975));

    CHECK(Specimen("pufferfish").with("puff", "big").shadow() == about(0.3));
    CHECK(Specimen("wither").puts({0, kGround - 1, 0}, {0, 2, 0}));
    CHECK(Specimen("wither").with("spawning", 220).puts({0, kGround - 1, 0}, {0, 1.5, 0}));
}

TEST_CASE("A sulfur cube sits on the ground, and is rigid round a block") {
    // Its centre is 1.501 - 0.9175 up, and it is 18 pixels wide.
    Specimen cube("sulfur_cube");
    CHECK(cube.bounds().min.y == about(0.021));
    CHECK(cube.with("squish", 1).puts({0, 0, 0}, {0, 0.5835 * 1.5, 0}));
    CHECK(cube.with("block", "stone").puts({0, 0, 0}, {0, 0.5835, 0}));
    CHECK(cube.shadow() == about(0.5));

    // The small one's is 1.501 - 1.1775 up, and it is 10 wide.
    CHECK(Specimen("sulfur_cube", {.baby = true}).bounds().min.y == about(0.011));
}

TEST_CASE("A shulker opens away from what it clings to, whatever its yaw") {
    const std::pair<const char*, glm::vec3> lids[] = {
        {"down", {0, 1, 0}},       {"up", {0, 0, 0}},       {"north", {0, 0.5, 0.5}},
        {"south", {0, 0.5, -0.5}}, {"west", {0.5, 0.5, 0}}, {"east", {-0.5, 0.5, 0}},
    };
    Specimen shulker("shulker", {.bodyYaw = 90});
    for (const auto& [side, lid] : lids) {
        CAPTURE(side);
        CHECK(shulker.with("attached", side).puts({0, kGround - 1, 0}, lid));
    }
    CHECK(shulker.with("peek", 0.5).posed("lid").y == about(16));
    CHECK(shulker.posed("lid").yRot == about(kPi / 8));
}

TEST_CASE("Out of water a fish lies on its side and a squid lies flat") {
    // T(0.1, 0.1, -0.1) Rz(90)
    CHECK(Specimen("cod").puts({0, kGround - 1, 0}, {0, 1, 0}));
    CHECK(Specimen("cod").with("in_water", false).puts({0, kGround - 1, 0}, {0.9, 0.1, 0.1}));
    CHECK(Specimen("tadpole").with("in_water", false).puts({0, kGround - 1, 0}, {0, 1, 0}));

    // -0.25 * 1.3 sin(1.7 * 0.6)
    CHECK(Specimen("salmon", {.tickCount = 1}).with("in_water", false).posed("body_back").yRot ==
          about(-0.2769));

    // T(0, 0.5, 0) Ry(180 - yaw) Rx(tilt) T(0, -1.2, 0)
    CHECK(Specimen("squid").puts({0, kGround, 0}, {0, -0.7, 0}));
    CHECK(Specimen("glow_squid").with("in_water", false).puts({0, kGround, 0}, {0, 0.5, -1.2}));
}

TEST_CASE("An allay holds its item between its hands") {
    // From (0, 20.5, 3), the grip of (0, 7, -1.4) is turned by -60 degrees about x.
    Specimen allay("allay", {.tickCount = 10, .mainHand = test::builtinItem("stick")});
    const glm::vec3 held = allay.report(allay.mob).held.value()[3];
    CHECK(gap(held * 16.0F, {0, 22.7876, -3.7622}) < 1e-2);
    CHECK(gap(allay.posed("left_arm").rotation(), {-kPi / 3, -0.2793, -0.4363}) < 1e-3);
}

TEST_CASE("A charging vex lifts only the arm that is armed") {
    Specimen vex("vex", {.mainHand = test::builtinItem("iron_sword")});
    vex.with("charging", true);
    CHECK(gap(vex.posed("right_arm").rotation(), {3.6652, 0.2618, -0.4712}) < 1e-3);
    CHECK(gap(vex.posed("left_arm").rotation(), {0, 0, -kPi / 5 - 0.1}) < 1e-3);
}

TEST_CASE("A harness squeezes a happy ghast") {
    Specimen ghast("happy_ghast");
    CHECK(ghast.posed("body").xScale == 1.0F);
    CHECK(ghast.with("body", "red_harness").posed("body").xScale == 0.9375F);
}

TEST_CASE("A bat hangs by its feet from the top of its box") {
    Specimen bat("bat");
    CHECK(bat.with("hanging", true).puts("feet", {0, 0.125, 0}, {0, 0.901, 0}));
}

TEST_CASE("Told nothing, each creature moves as it ages, on top of the pose that it is given") {
    const std::pair<const char*, const char*> moving[] = {
        {"axolotl", "tail"},         {"bat", "left_wing"},         {"blaze", "part3"},
        {"breeze", "rods"},          {"ender_dragon", "neck2"},    {"guardian", "tail1"},
        {"nautilus", "upper_mouth"}, {"phantom", "left_wing_tip"}, {"squid", "tentacle0"},
    };
    for (const auto& [id, name] : moving) {
        CAPTURE(id);
        Specimen creature(id);
        const PartPose young = creature.posed(name);
        creature.mob.tickCount = 7;
        const PartPose older = creature.posed(name);
        CHECK(gap(young.matrix(), older.matrix()) > 0.05);

        Pose given(creature.rig().skeleton());
        given[creature.part(name).id()].x += 2.0F;
        given[creature.part(name).id()].yRot += 0.5F;
        creature.mob.pose = &given;
        CHECK(creature.posed(name).x == about(older.x + 2.0F));
        CHECK(creature.posed(name).yRot == about(older.yRot + 0.5F));
    }
}
