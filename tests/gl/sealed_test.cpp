#include "block_studio.hpp"

#include <bakestone/core/executor.hpp>

namespace bakestone::test {
namespace {

/// Rock with a hall deep inside it, a pane of glass across the hall, and a viewpoint high above. A frame's
/// budget is one section.
struct CaveStudio : BlockStudio {
    CaveStudio() : BlockStudio({.uploadBudget = 1}) {
        world.fill({{-32, -48, -32}, {47, 7, 47}}, state("white"));
        world.fill({{-10, -30, -10}, {25, -20, 25}}, StateId::Air);
        world.fill({{-10, -30, 4}, {25, -25, 4}}, state("red_glass"));
        world.fill({{0, -30, -5}, {20, -22, -5}}, state("green"));
        world.fill({{0, 8, 0}, {8, 8, 8}}, state("blue_glass"));
        environment.ambient = 0.5F;
        capture = {.size = {32, 32}, .complete = false};
        terrain.update(kAbove);
        terrain.finish();
        camera = Camera::perspective(kAbove, {9.0, 0.0, 8.0}, 0.4F, 1.0F);
        for (int frame = 0; frame < 80; ++frame) {
            picture(terrain);
        }
    }

    /// From a terrain that has sealed nothing.
    Image expected(const gl::DrawOptions& options = {}) {
        Terrain whole(assets, world, {.viewDistance = 3, .executor = &noThreads});
        REQUIRE(whole.meshes().empty());
        whole.update(kAbove);
        whole.finish();
        REQUIRE(whole.stats().sealed == 0);
        capture.complete = true;
        return picture(whole, options);
    }

    static constexpr glm::dvec3 kAbove{8.0, 200.0, 8.0};
    ThreadPool noThreads{0};
    Terrain terrain{assets, world, {.viewDistance = 3, .executor = &noThreads}};
};

TEST_CASE_METHOD(CaveStudio, "A sealed cave shows in the first frame that looks into it") {
    const std::size_t sealed = terrain.stats().sealed;
    REQUIRE(sealed >= 9);
    CHECK(renderer.stats().sections == terrain.stats().meshes - sealed);

    camera = Camera::perspective({8.0, -24.0, 22.0}, {8.0, -26.0, 0.0}, 1.4F, 1.0F);
    if (GENERATE(false, true)) {
        // The viewpoint follows, so that the terrain meshes the hall before the renderer asks.
        terrain.update(camera.position);
        terrain.finish();
    }
    const gl::DrawOptions options{.culling = GENERATE(true, false)};
    const Image first = picture(terrain, options);
    CHECK(terrain.stats().sealed < sealed);
    CHECK(countOf(first, kTransparent) == 0);
    CHECK(differingPixels(first, expected(options)) == 0);
}

TEST_CASE_METHOD(CaveStudio, "What a renderer has uploaded is freed, and a new renderer gets it again") {
    const std::uint64_t before = terrain.stats().sectionsMeshed;
    const Image first = picture(terrain);
    CHECK(terrain.stats().sectionsMeshed == before);

    renderer = gl::Renderer::create(HeadlessContext::getProcAddress).value();
    capture.complete = true;
    CHECK(differingPixels(picture(terrain), first) == 0);
    CHECK(terrain.stats().sectionsMeshed == before + renderer.stats().sections);
    CHECK(differingPixels(first, expected()) == 0);
}

TEST_CASE_METHOD(CaveStudio, "Two renderers that take turns have each section meshed once") {
    gl::Renderer second = gl::Renderer::create(HeadlessContext::getProcAddress).value();
    const auto drawSecond = [&] {
        REQUIRE(second.capture({.size = {32, 32}}, [&] { second.draw(camera, environment, terrain, list); }));
    };
    drawSecond();
    const std::uint64_t before = terrain.stats().sectionsMeshed;
    world.setBlock({8, 7, 8}, state("red"));
    terrain.blockChanged({8, 7, 8});
    terrain.finish();
    const std::uint64_t edited = terrain.stats().sectionsMeshed;
    REQUIRE(edited > before);
    picture(terrain);
    drawSecond();
    CHECK(terrain.stats().sectionsMeshed == edited);
}

} // namespace
} // namespace bakestone::test
