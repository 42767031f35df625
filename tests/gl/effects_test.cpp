#include "block_studio.hpp"

#include <bakestone/fx/particles.hpp>
#include <bakestone/fx/rain.hpp>

namespace bakestone::test {
namespace {

struct RainStudio : BlockStudio {
    Rain rain{assets, {.radius = 8, .density = 2.0F, .splashes = 0.0F}};

    RainStudio() {
        capture = {.size = {96, 96}, .background = kBlack};
        world.fill({{-8, -1, -8}, {7, -1, 7}}, state("red"));
        environment.rain = 1.0F;
    }

    Image rainAt(double time, const Terrain& terrain) {
        environment.time = time;
        rain.update(glm::dvec3(0.0), terrain);
        list.clear();
        rain.render(list, environment);
        return picture(terrain);
    }
};

/// Nothing else in the picture has any blue.
int rainyPixels(const Image& image, const PixelRect& area) {
    const Image part = image.cropped(area);
    int count = 0;
    for (const Color pixel : part.pixels()) {
        count += pixel.b > 0 ? 1 : 0;
    }
    return count;
}

TEST_CASE_METHOD(RainStudio, "No rain falls under a roof") {
    world.fill({{0, 5, -16}, {7, 5, 15}}, state("green"));
    const Terrain terrain = loaded();
    // From the south at 8 pixels a block: x runs from -6 to 6, and y from 10 down to -2.
    camera = Camera::orthographic({0.0, 4.0, 30.0}, {0.0, 4.0, 0.0}, 12.0F, 1.0F);
    for (const double time : {0.0, 0.37, 1234.5}) {
        const Image image = rainAt(time, terrain);
        CHECK(rainyPixels(image, {49, 32, 47, 64}) == 0);
        CHECK(rainyPixels(image, {49, 0, 47, 32}) > 100);
        CHECK(rainyPixels(image, {0, 40, 47, 40}) > 100);
        CHECK(rainyPixels(image, {0, 81, 47, 15}) == 0); // Nor through the ground.
    }
    CHECK(report(renderer.diagnostics()) == "");
}

TEST_CASE_METHOD(RainStudio,
                 "Rain is one draw call, moves by the clock alone, and shows from straight above") {
    const Terrain terrain = loaded();
    camera = Camera::perspective({0.0, 16.0, 0.0}, glm::dvec3(0.0), 0.5F, 1.0F);
    const Image first = rainAt(1.0, terrain);
    CHECK(renderer.stats().drawCalls - renderer.stats().opaqueDrawCalls == 1);
    const int hard = rainyPixels(first, {0, 0, 96, 96});
    CHECK(hard > 300);
    environment.time = 1.1;
    CHECK(differingPixels(picture(terrain), first) > 300);

    environment.rain = 0.25F;
    CHECK(rainyPixels(rainAt(1.0, terrain), {0, 0, 96, 96}) < hard / 2);
}

TEST_CASE_METHOD(BlockStudio, "Particles take one draw call for each material, after the water under them") {
    world.fill({{-20, -3, -20}, {20, -3, 20}}, state("blue_glass"));
    camera = Camera::orthographic({0.0, 10.0, 0.0}, glm::dvec3(0.0), 32.0F, 1.0F);
    Material glassy = kGlassy;
    glassy.depth = Depth::Test;
    Material additive = glassy;
    additive.blend = Blend::Additive;
    ParticleSystem particles;
    for (const Material& material : {glassy, additive, glassy, additive}) {
        const ParticleKind kind =
            particles.add({.material = material, .colors = {kRed}, .size = {6.0F, 6.0F}});
        particles.burst(kind, {.count = 500, .extent = {16.0F, 0.0F, 16.0F}});
    }
    particles.render(list);
    const Terrain terrain = loaded();
    CHECK(countOf(picture(terrain), kRed) == 64);
    CHECK(renderer.stats().drawCalls == (hasMultiDraw() ? 1 : renderer.stats().sections) + 2);
}

} // namespace
} // namespace bakestone::test
