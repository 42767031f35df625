#include "yard.hpp"

#include <bakestone/fx/beams.hpp>
#include <bakestone/fx/decals.hpp>
#include <bakestone/fx/particles.hpp>
#include <bakestone/fx/rain.hpp>

#include <algorithm>

namespace bakestone::test {
namespace {

struct ParticleYard : Yard {
    ParticleSystem particles;
    /// Lives ten seconds, and has no speed of its own.
    ParticleStyle style{.lifetime = {10.0F, 10.0F}, .size = {0.5F, 0.5F}, .speed = {}};

    void run(float seconds, int steps) {
        for (int i = 0; i < steps; ++i) {
            particles.update(seconds / static_cast<float>(steps), &terrain);
        }
    }

    std::vector<Billboard> drawn(const glm::dvec3& origin = glm::dvec3(0.0)) {
        list.clear(origin);
        particles.render(list);
        return billboards();
    }
};

TEST_CASE_METHOD(ParticleYard, "A particle flies on a parabola at any frame rate, however far out") {
    const glm::dvec3 place = GENERATE(glm::dvec3(0.0), glm::dvec3(2e7 + 0.3, 64.0, -2e7));
    style.gravity = 10.0F;
    particles.burst(particles.add(style), {.position = place, .velocity = {3.0F, 4.0F, 0.0F}});
    run(2.0F, GENERATE(1, 120));
    CHECK(gap(drawn(place).at(0).center, glm::vec3(6.0F, 8.0F - 20.0F, 0.0F)) < 1e-3);
}

TEST_CASE_METHOD(ParticleYard, "Drag stops a particle after its speed over the drag, and bounds its fall") {
    style.drag = 4.0F;
    style.gravity = 8.0F;
    particles.burst(particles.add(style), {.velocity = {6.0F, 0.0F, 0.0F}});
    run(5.0F, 500);
    // Falling at 2 blocks a second, less the quarter second that it takes to get there.
    CHECK(gap(drawn().at(0).center, glm::vec3(1.5F, -9.5F, 0.0F)) < 0.01);
}

TEST_CASE_METHOD(ParticleYard, "Colour, size and frame follow a particle's life, and then it is gone") {
    style.colors = {{0, 0, 0}, {200, 100, 40}, {0, 0, 0, 0}};
    style.scales = {1.0F, 3.0F};
    style.frames = 4;
    particles.burst(particles.add(style), {.tint = {255, 255, 0}});
    CHECK(drawn().at(0).color == Color{0, 0, 0});
    run(5.01F, 1);
    const Billboard half = drawn().at(0);
    CHECK(gap(glm::vec3(half.color.r, half.color.g, half.color.b), glm::vec3(200, 100, 0)) <= 2);
    CHECK(half.size.x == Approx(1.0).margin(0.01));
    CHECK(half.uv == glm::vec4(0.0F, 0.5F, 1.0F, 0.75F));
    run(5.0F, 1);
    CHECK(particles.size() == 0);
    CHECK(drawn().empty());
}

TEST_CASE_METHOD(ParticleYard, "A burst fills its cone, and the same seed repeats it") {
    style.speed = {2.0F, 3.0F};
    const auto ends = [&](std::uint32_t seed) {
        particles = ParticleSystem(seed);
        particles.burst(particles.add(style), {.count = 500, .direction = {0, 0, 5}, .spread = 0.5F});
        run(1.0F, 1);
        return drawn();
    };
    float widest = 0.0F;
    glm::vec3 mean(0.0F);
    for (const Billboard& end : ends(1)) {
        CHECK(glm::length(end.center) == Approx(2.5).margin(0.501));
        widest = std::max(widest, std::acos(glm::normalize(end.center).z));
        mean += end.center / 500.0F;
    }
    CHECK(widest == Approx(0.49).margin(0.011));
    CHECK(gap(mean, glm::vec3(0.0F, 0.0F, 2.5F * (1.0F + std::cos(0.5F)) / 2.0F)) < 0.1);
    CHECK(ends(1).back().center == ends(1).back().center);
    CHECK(ends(1).back().center != ends(2).back().center);
}

TEST_CASE_METHOD(ParticleYard, "An emitter keeps its rate, and a pool its capacity") {
    style.capacity = 100;
    Emitter emitter{.kind = particles.add(style), .burst = {.count = 2}, .perSecond = 7.0F};
    for (int frame = 0; frame < 3 * 64; ++frame) {
        particles.emit(emitter, 1.0F / 64.0F);
    }
    CHECK(particles.size() == 42);
    particles.emit(emitter, 1e30F);
    CHECK(particles.size() == 100);
    particles.clear();
    CHECK(particles.size() == 0);
}

TEST_CASE_METHOD(ParticleYard, "Particles come to rest on a slab, and no speed takes one through a post") {
    fill({{0, 0, 0}, {0, 0, 0}}, "oak_slab");
    fill({{8, 0, 4}, {8, 0, 4}}, "oak_fence");
    style.gravity = 20.0F;
    style.collision = Collision::Bounce;
    const ParticleKind kind = particles.add(style);
    particles.burst(kind, {.position = {0.5, 3.0, 0.5}});
    particles.burst(kind, {.position = {3.5, 0.0, 0.5}, .velocity = {0.0F, -5.0F, 0.0F}});
    particles.burst(kind, {.position = {2.0, 0.5, 4.5}, .velocity = {500.0F, 0.0F, 0.0F}});
    run(1.0F / 60.0F, 1);
    CHECK(drawn().at(2).center.x == Approx(8.0 + 6.0 / 16.0).margin(0.01));
    run(4.0F, 240);
    CHECK(gap(drawn().at(0).center, glm::vec3(0.5F, 0.5F + 0.25F, 0.5F)) < 0.01);
    CHECK(gap(drawn().at(1).center, glm::vec3(3.5F, 0.25F, 0.5F)) < 0.01);
}

TEST_CASE_METHOD(ParticleYard, "A particle vanishes on a block that it meets, not on one that it leaves") {
    style.collision = Collision::Vanish;
    const ParticleKind kind = particles.add(style);
    particles.burst(kind, {.position = {0.5, 1.0, 0.5}, .velocity = {0.0F, -2.0F, 0.0F}});
    particles.burst(kind, {.position = {0.5, -0.5, 0.5}, .velocity = {0.0F, 2.0F, 0.0F}});
    run(1.0F, 20);
    REQUIRE(particles.size() == 1);
    CHECK(drawn().at(0).center.y == Approx(1.5));
}

TEST_CASE_METHOD(ParticleYard, "A particle takes the light that it drifts through") {
    fill({{0, 0, 0}, {0, 0, 0}}, "glowstone");
    particles.burst(particles.add(style), {.position = {1.5, 0.5, 0.5}, .velocity = {1.0F, 0.0F, 0.0F}});
    run(0.01F, 1);
    CHECK(drawn().at(0).light == Light{14, 15});
    run(5.0F, 50);
    CHECK(drawn().at(0).light == Light{9, 15});
}

TEST_CASE_METHOD(ParticleYard, "Debris is cut from the particle sprite, with the tint that it shows in") {
    const auto [block, spriteName, tinted] = GENERATE(std::tuple{"grass_block", "block/dirt", false},
                                                      std::tuple{"oak_leaves", "block/oak_leaves", true});
    style.material = ParticleStyle::debris(assets).material;
    const ParticleKind kind = particles.add(style);
    particles.debris(kind, assets, StateId::Air, {.count = 50});
    particles.debris(kind, assets, assets.state(block).value(), {.count = 50});
    const Sprite& sprite = *assets.atlas().find(spriteName);
    CHECK(particles.size() == 50);
    for (const Billboard& chip : drawn()) {
        const glm::vec2 low = sprite.toLocal({chip.uv.x, chip.uv.y});
        CHECK(gap(low, glm::vec2(6.0F)) < 6.01);
        CHECK(gap(sprite.toLocal({chip.uv.z, chip.uv.w}), low + 4.0F) < 0.01);
        CHECK((chip.color.g > chip.color.b) == tinted);
    }
}

TEST_CASE_METHOD(ParticleYard, "A streak trails along the way that its particle has come") {
    style.streak = 0.5F;
    particles.burst(particles.add(style), {.velocity = {4.0F, 0.0F, 0.0F}});
    run(1.0F, 1);
    CHECK(drawn().empty());
    CHECK(gap(segments().at(0).from.position, glm::vec3(2.0F - 0.25F, 0.0F, 0.0F)) < 1e-4);
    CHECK(gap(segments().at(0).to.position, glm::vec3(4.0F + 0.25F, 0.0F, 0.0F)) < 1e-4);
}

TEST_CASE_METHOD(ParticleYard, "Nonsense costs only the particles that are made of it") {
    style.collision = Collision::Bounce;
    const ParticleKind kind = particles.add(style);
    particles.burst(kind, {.position = {NAN, 0.0, 0.0}});
    particles.burst(kind, {.position = {1.0, 2.0, 3.0}});
    particles.burst(kind, {.velocity = {INFINITY, 0.0F, NAN}});
    particles.burst(kind, {.count = -5});
    particles.burst(particles.add({.frames = 0, .colors = {}, .scales = {}, .lifetime = {NAN, NAN}}), {});
    particles.update(NAN, &terrain);
    run(0.1F, 1);
    REQUIRE(drawn().size() == 1);
    CHECK(gap(drawn()[0].center, glm::vec3(1.0F, 2.25F, 3.0F)) < 1e-5);
}

TEST_CASE_METHOD(Yard, "The built-in pack has a picture for every ready-made style") {
    for (const Material& material :
         {ParticleStyle::sparks(assets).material, ParticleStyle::fire(assets).material,
          ParticleStyle::motes(assets).material, BeamStyle::tracer(assets).material,
          FlashStyle::muzzle(assets).material, DecalStyle::scorch(assets).material}) {
        CHECK(material.isBlended());
    }
    const Rain rain(assets);
    CHECK(ParticleStyle::smoke(assets).frames == 6);
    CHECK(report(assets.diagnostics()) == "");
}

} // namespace
} // namespace bakestone::test
