#include "field.hpp"
#include "game/view/chase_camera.hpp"
#include "game/view/effects.hpp"
#include "game/view/gunfire.hpp"
#include "game/view/hunter_view.hpp"
#include "game/view/overlay.hpp"

namespace game {
namespace {

TEST_CASE("tracer: it ends where the shot did, or with its lifetime") {
    Tracer tracer{.ray = {{0, 0, 0}, {1, 0, 0}}, .distance = 5.0, .age = 0.05};
    CHECK(tracer.head().x == Approx(0.05 * Tracer::kSpeed));
    tracer.age = 5.5 / Tracer::kSpeed;
    CHECK(tracer.head().x == 5.0);
    CHECK(tracer.tail().x == Approx(5.5 - Tracer::kLength));
    CHECK(!tracer.done());
    tracer.age = (5.1 + Tracer::kLength) / Tracer::kSpeed;
    CHECK(tracer.done());
    CHECK(Tracer{.distance = 1000.0, .age = Tracer::kLifetime}.done());
}

TEST_CASE("gunfire: a shot shows for a moment, and then nothing does") {
    const Round round(onField(0, 0));
    Gunfire gunfire(testContent().assets);
    PoseStack poses;
    const auto shownAfter = [&](float seconds) {
        DrawList list;
        gunfire.update(seconds);
        gunfire.render(round, {}, {}, {poses, list});
        return list.bounds();
    };
    gunfire.addShot({.ray = {{0, 0, 0}, {1, 0, 0}}, .distance = 6.0}, {0, 0, 0});
    CHECK(shownAfter(0.125F).max.x == Approx(6.0).margin(0.3));
    CHECK(shownAfter(0.1F).empty());
}

TEST_CASE("chase camera: it leans to the cursor, and a shake dies away without moving the aim") {
    ChaseCamera camera;
    camera.jumpTo({0, 0, 0});
    const glm::dvec3 rest = camera.focus();
    camera.shake(0.5);
    camera.update({0, 0, 0}, {0.5F, 0.5F}, 0.02F);
    CHECK(gap(camera.focus(), rest) < 1e-9);
    CHECK(gap(camera.shaken(1.0F).position, camera.steady(1.0F).position) > 0.2);
    for (int frame = 0; frame < 60; ++frame) {
        camera.update({10, 0, 0}, {1.0F, 0.5F}, 0.05F);
    }
    CHECK(gap(camera.focus(), rest + glm::dvec3(13.5, 0, 0)) < 0.01);
    CHECK(gap(camera.shaken(1.0F).position, camera.steady(1.0F).position) < 1e-6);
}

TEST_CASE("hunter view: the upper body aims before the legs turn, and gear shows in its slot") {
    Hunter hunter(onField(0, 0));
    HunterView view(testContent());
    view.update(hunter, 1.0F, 0.05F);
    hunter.mob.bodyYaw = 135.0F;
    view.update(hunter, 1.0F, 0.05F);
    CHECK(std::abs(view.look().bodyYaw) == Approx(180.0F));
    CHECK(yawTowards(hunter.body.position, view.muzzle().origin) == Approx(135.0F).margin(0.5));
    CHECK(view.muzzle().origin.y - kGroundHeight == Approx(Hunter::kGunHeight).margin(0.1));

    hunter.gun = Gear::Thunderer;
    view.update(hunter, 1.0F, 0.05F);
    Outfit outfit = view.look().outfit;
    CHECK(std::get<Item>(outfit.attached("gun")->content).id() == ResourceId("swamp:thunderer"));
}

TEST_CASE("effects: a hit throws sparks and leaves a mark, which a restart clears") {
    const Assets& assets = testContent().assets;
    Game game(assets, Level::parse(":Far\nw\n:Start\nS\n.\n.\n@\n", "").value(), 1);
    Effects effects(assets, game);
    game.tick({.aim = onField(0.5, 0), .fire = true});
    effects.update(0.01F);
    CHECK(effects.particleCount() == 14);
    CHECK(effects.markCount() == 1);
    game.restart();
    CHECK(effects.particleCount() + effects.markCount() == 0);
}

TEST_CASE("overlay: it keeps to the screen, and gains a banner when the round ends") {
    const Assets& assets = testContent().assets;
    Game game(assets, Level::parse(":Empty\n@\n", "").value(), 1);
    Overlay overlay(assets, game);
    const auto extent = [&] {
        WorldBox box;
        for (const Hud::Panel& panel : overlay.layOut({}, {640, 360}, {0.5F, 0.5F}, 0.0F).panels()) {
            box.include(panel.scene ? WorldBox() : panel.list.bounds());
        }
        return box.size().x;
    };
    CHECK(extent() == Approx(640 - 2 * 8));
    game.tick({});
    CHECK(extent() == Approx(640));
}

} // namespace
} // namespace game
