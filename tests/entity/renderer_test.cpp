#include "entity/fixtures.hpp"

#include <bakestone/anim/animation_player.hpp>
#include <bakestone/entity/body_layers.hpp>
#include <bakestone/entity/item_entity_renderer.hpp>
#include <bakestone/entity/rig_renderer.hpp>

using namespace bakestone;
using test::builtinAssets;
using test::Canvas;
using test::gap;

namespace {

/// Ground at y = 64, but for a pit west of x = 0.
struct Ledge : WorldProbe {
    Light light;

    [[nodiscard]] Light lightAt(const glm::dvec3& /*point*/) const override { return light; }
    [[nodiscard]] std::optional<double> groundBelow(const glm::dvec3& point, double reach) const override {
        return point.x > 0.0 && point.y >= 64.0 && point.y - reach <= 64.0 ? std::optional(64.0)
                                                                           : std::nullopt;
    }
};

glm::dvec3 carrotOf(LivingEntityRenderer& renderer, const MobState& mob, float partialTick = 0.0F) {
    return renderer.pose(mob, partialTick).worldMatrix(*renderer.rig().skeleton().findLocator("carrot"))[3];
}

} // namespace

TEST_CASE("A mob stands on its position and faces its yaw, however far from the origin") {
    RigRenderer snowmen(builtinAssets(), test::snowman().build());
    const glm::dvec3 far(3e7, 64, -3e7);
    MobState mob{.position = far};
    CHECK(gap(carrotOf(snowmen, mob) - far, glm::dvec3(0, 1.251, 0.25)) < 1e-5);
    mob.bodyYaw = mob.headYaw = 90.0F;
    CHECK(gap(carrotOf(snowmen, mob) - far, glm::dvec3(-0.25, 1.251, 0)) < 1e-5);
    CHECK(yawTowards(far, far + glm::dvec3(-3, 9, 0)) == Approx(90.0));

    Canvas canvas;
    canvas.list.clear(far);
    mob.baby = true;
    snowmen.render(mob, canvas.context);
    CHECK(gap(canvas.list.bounds().min - far, glm::dvec3(-0.25, 0.0005, -0.25)) < 1e-5);
    CHECK(gap(canvas.list.bounds().max - far, glm::dvec3(0.25, 0.7505, 0.25)) < 1e-5);
    CHECK(canvas.poses.depth() == 0);
}

TEST_CASE("Frames between ticks are interpolated, with yaws the short way round") {
    MobState mob{.bodyYaw = 170.0F, .headYaw = 170.0F, .hurtTime = 2};
    mob.tick({.position = {0.06, 5, 0.08}, .bodyYaw = -170.0F, .headYaw = -150.0F, .pitch = 10.0F});
    CHECK(mob.tickCount == 1);
    CHECK(mob.hurtTime == 1);
    CHECK(mob.walk.speed == Approx(0.4 * 0.4)); // A tenth of a block along the ground asks for 0.4.

    const MobFrame frame(mob, 0.5F);
    CHECK(gap(frame.position, glm::dvec3(0.03, 2.5, 0.04)) < 1e-9);
    CHECK(glm::degrees(frame.bodyYaw) == Approx(180.0));
    CHECK(glm::degrees(frame.netHeadYaw) == Approx(10.0));
    CHECK(glm::degrees(frame.pitch) == Approx(5.0));
    CHECK(frame.age == 1.5F);
    CHECK(frame.walkSpeed == Approx(0.08));
    CHECK(frame.walkPosition == Approx(0.08));

    mob.riding = true;
    CHECK(MobFrame(mob, 0.5F).walkSpeed == 0.0F);
}

TEST_CASE("A hurt mob flashes red and a dead one falls on its side") {
    RigRenderer snowmen(builtinAssets(), test::snowman().build());
    const MobState hurt{.hurtTime = 3, .headItem = test::builtinItem("apple")};
    Canvas canvas;
    snowmen.render(hurt, canvas.context);
    CHECK(canvas.list.batches()[0].instances[0].overlay == Color{255, 0, 0, 255 - 178});
    CHECK(canvas.list.batches()[1].instances[0].overlay == kTransparent);

    // After 3.125 ticks it has fallen by sqrt(0.25) of a right angle.
    CHECK(carrotOf(snowmen, {.deathTime = 4}, 0.125F).y == Approx(1.251 * std::sqrt(0.5)));
    CHECK(gap(carrotOf(snowmen, {.deathTime = 20}), glm::dvec3(1.251, 0, 0.25)) < 1e-5);
}

TEST_CASE("A mob whose state is not finite draws nothing") {
    RigRenderer snowmen(builtinAssets(), test::snowman().build());
    const Ledge ledge;
    Canvas canvas;
    canvas.context.probe = &ledge;
    const std::array<MobState, 3> mobs = {{{.position = {NAN, 0, 0}}, {.bodyYaw = INFINITY}, {.scale = NAN}}};
    snowmen.render(mobs, canvas.context);
    CHECK(canvas.list.batches().empty());

    snowmen.render({.pitch = NAN, .headItem = test::builtinItem("apple")}, canvas.context);
    CHECK(canvas.vertices().size() == 24);
}

TEST_CASE("A shadow lies only where there is lit ground, and fades with height") {
    const BlobShadow shadow(builtinAssets());
    Ledge ledge;
    const auto shadowAt = [&](double y) {
        Canvas canvas;
        canvas.context.probe = &ledge;
        shadow.render({0.25, y, 0.5}, 0.5F, canvas.context);
        return canvas.vertices();
    };

    const std::vector<Vertex> corners = shadowAt(64.0);
    REQUIRE(corners.size() == 4);
    CHECK(gap(corners[0].position, glm::vec3(0, 64, 0)) < 1e-6);
    CHECK(gap(corners[2].position, glm::vec3(0.75, 64, 1)) < 1e-6);
    CHECK(gap(corners[0].uv, glm::vec2(0.75, 1)) < 1e-6);
    CHECK(faceNormal({corners[0], corners[1], corners[2], corners[3]}).y == 1.0F);
    CHECK(corners[0].color.a == 127);
    CHECK(shadowAt(65.0).at(0).color.a == 63);
    CHECK(shadowAt(67.0).empty());
    ledge.light = {3, 0};
    CHECK(shadowAt(64.0).empty());
}

TEST_CASE("Each layer starts from model space, with the world's light") {
    struct Wanderer : EntityLayer {
        glm::vec3 origin{0.0F};
        Light light;

        void render(const PosedMob& mob, const RenderContext& context) override {
            origin = context.poses.transformPoint({0, 0, 0});
            light = mob.shading.light;
            context.poses.translate(5, 5, 5);
        }
    };

    LivingEntityRenderer snowmen(builtinAssets(), test::snowman().build());
    snowmen.addLayer<Wanderer>();
    const Wanderer& second = snowmen.addLayer<Wanderer>();
    Ledge ledge;
    ledge.light = {7, 2};
    Canvas canvas;
    canvas.context.probe = &ledge;
    snowmen.render({.position = {1, 2, 3}}, canvas.context);
    CHECK(gap(second.origin, glm::vec3(1, 3.501, 3)) < 1e-5);
    CHECK(second.light == ledge.light);
    CHECK_FALSE(snowmen.report({}).held);
}

TEST_CASE("Eyes add light to the body, and a shell stands clear of it") {
    const Texture eyes = test::solidTexture(1, 1);
    const Texture jelly = test::solidTexture(1, 1);
    RigRenderer snowmen(builtinAssets(), test::snowman().build());
    snowmen.addLayer<EyesLayer>(eyes);
    snowmen.addLayer<OuterShellLayer>(jelly, 2.0F);
    Canvas canvas;
    snowmen.render(MobState{}, canvas.context);

    CHECK(canvas.batchWith(eyes)->mesh == snowmen.rig().meshes()[0].mesh);
    CHECK(canvas.batchWith(eyes)->material.lighting == Lighting::Unlit);
    CHECK(canvas.batchWith(jelly)->material.blend == Blend::Translucent);
    CHECK(gap(canvas.list.bounds().max, glm::dvec3(0.625, 1.626, 0.625)) < 1e-5);
}

TEST_CASE("The gaze turns a head on top of the clips that move it") {
    const Rig rig = test::snowman().build();
    const Clip nod({.name = "nod",
                    .channels = {{"head", ChannelTarget::Rotation, {{0.0F, {0, 0, 0}}, {1.0F, {60, 0, 0}}}}}},
                   rig.skeleton());
    AnimationPlayer player;
    player.play(nod);
    player.update(0.5F);

    RigRenderer snowmen(builtinAssets(), rig);
    (void)snowmen.pose({.pitch = 15.0F, .animation = &player});
    CHECK(glm::degrees(snowmen.part("head").xRot) == Approx(45.0));

    Pose pose(rig.skeleton());
    nod.apply(pose, 0.25F);
    (void)snowmen.pose({.pitch = 15.0F, .pose = &pose});
    CHECK(glm::degrees(snowmen.part("head").xRot) == Approx(30.0));
}

TEST_CASE("A ray meets the nearest posed part") {
    RigRenderer snowmen(builtinAssets(), test::snowman().build());
    const BoneId head = snowmen.part("head").id();
    MobState mob{.position = {1e6, 0, 0}};
    const Ray atFace{{1e6 + 0.1, 1.3, 5}, {0, 0, -1}};

    const std::optional<PartHit> hit = snowmen.pose(mob).raycast(atFace);
    REQUIRE(hit);
    CHECK(hit->part == head);
    CHECK(hit->distance == Approx(4.75));
    CHECK(gap(hit->point, glm::dvec3(1e6 + 0.1, 1.3, 0.25)) < 1e-5);
    CHECK(gap(hit->normal, glm::vec3(0, 0, 1)) < 1e-5);
    CHECK_FALSE(snowmen.pose(mob).raycast(atFace, 4.0));
    CHECK_FALSE(snowmen.pose(mob).raycast({atFace.origin, {0, 0, 1}}));
    CHECK(snowmen.pose(mob).raycast({{1e6 + 0.4, 5, 0}, {0, -1, 0}})->part == snowmen.part("body").id());

    // Turned by 45 degrees, the head's edge reaches 0.25 sqrt(2), and its sides slope back from there.
    mob.headYaw = 45.0F;
    CHECK(snowmen.pose(mob).raycast(atFace)->distance == Approx(5.1 - 0.25 * std::sqrt(2.0)));

    mob.outfit = Outfit(snowmen.rig());
    REQUIRE(mob.outfit.retexture("head", test::solidTexture(4, 4, kTransparent)));
    CHECK_FALSE(snowmen.pose(mob).raycast(atFace));
}

TEST_CASE("Blocks and dropped items are drawn as entities") {
    const Assets& assets = builtinAssets();
    const ItemEntityRenderer things(assets);
    Canvas canvas;
    things.render(
        MovingBlock{.block = assets.item(assets.state("sand").value()), .position = {0.5, 3.25, 0.5}},
        canvas.context);
    CHECK(gap(canvas.list.bounds().min, glm::dvec3(0, 3.25, 0)) < 1e-5);
    CHECK(gap(canvas.list.bounds().max, glm::dvec3(1, 4.25, 1)) < 1e-5);

    for (int tick = 0; tick < 64; tick += 8) {
        canvas.list.clear();
        things.render(DroppedItem{.item = test::builtinItem("apple"), .tickCount = tick, .count = 20},
                      canvas.context);
        CHECK(canvas.list.batches()[0].size() == 3);
        CHECK(canvas.list.bounds().min.y >= 0.0);
    }
}
