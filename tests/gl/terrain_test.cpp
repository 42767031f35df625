#include "block_studio.hpp"

#include <glm/ext/matrix_transform.hpp>

#include <random>

namespace bakestone::test {
namespace {

// Full light is 0.99, so a pure colour is drawn as 252, and half of one as 127.
constexpr Color kLitRed{252, 0, 0};
constexpr Color kLitGreen{0, 252, 0};

/// Rough ground with caves, glass and leaves, over several sections on each side of `origin`.
void buildRoughGround(BlockStudio& studio, const BlockPos& origin) {
    std::minstd_rand random(7); // NOLINT(cert-msc32-c, cert-msc51-cpp): the same scene in every run
    const std::array blocks = {studio.state("red_glass"), studio.state("blue_glass"), studio.state("leaf"),
                               studio.state("chequer"),   studio.state("overlaid"),   StateId::Air};
    studio.world.fill({origin + BlockPos(-40, -40, -40), origin + BlockPos(39, -1, 39)},
                      studio.state("white"));
    for (int i = 0; i < 500; ++i) {
        const auto within = [&](int low, int span) { return low + static_cast<int>(random() % span); };
        const BlockPos corner =
            origin + BlockPos{within(-38, 74), i % 3 == 0 ? within(-38, 30) : within(-2, 5), within(-38, 74)};
        studio.world.fill({corner, corner + BlockPos{within(0, 3), within(0, 3), within(0, 3)}},
                          blocks[random() % blocks.size()]);
    }
}

TEST_CASE_METHOD(BlockStudio, "Terrain is drawn in a solid, a cutout and a translucent pass") {
    world.setBlock({-1, 0, -1}, state("red"));
    world.setBlock({0, 0, -1}, state("leaf"));
    world.setBlock({-1, -1, -1}, state("blue_glass"));
    world.setBlock({0, -1, -1}, state("blue_glass"));
    world.setBlock({0, -1, -20}, state("green"));
    camera = Camera::orthographic({0.0, 0.0, 10.0}, glm::dvec3(0.0), 2.0F, 1.0F);
    const Terrain terrain = loaded();
    const Image image = picture(terrain);
    CHECK_COLOR(image.at(0, 0), kLitRed);
    CHECK_COLOR(image.at(4, 0), kLitGreen);
    CHECK_COLOR(image.at(7, 0), kTransparent);
    CHECK_COLOR(image.at(0, 7), {0, 0, 252, 128});
    CHECK_COLOR(image.at(7, 7), {0, 126, 127, 255});
    CHECK(renderer.stats().drawCalls == (hasMultiDraw() ? 3 : 5)); // Else one for each layer of a section.
    CHECK(renderer.stats().opaqueDrawCalls == (hasMultiDraw() ? 2 : 3));
    CHECK_COLOR(picture(terrain, {.pass = gl::Pass::Opaque}).at(7, 7), kLitGreen);
    CHECK(countOf(picture(terrain, {.layers = 2}), kTransparent) == 64);
    CHECK(report(renderer.diagnostics()) + report(assets.diagnostics()) == "");
}

TEST_CASE_METHOD(BlockStudio, "Translucent faces are in order from both sides, within and across sections") {
    capture.background = kBlack;
    const int blue = GENERATE(5, 20, 200);
    world.setBlock({0, 0, 2}, state("red_glass"));
    world.setBlock({0, 0, blue}, state("blue_glass"));
    const Terrain terrain = loaded();
    const auto seenFrom = [&](double z, bool flat) {
        const glm::dvec3 eye(0.5, 0.5, z);
        const glm::dvec3 target(0.5, 0.5, 2.5);
        camera = flat ? Camera::orthographic(eye, target, 0.5F, 1.0F)
                      : Camera::perspective(eye, target, 0.002F, 1.0F);
        return picture(terrain).at(4, 4);
    };
    for (const bool flat : {false, true}) {
        CHECK_COLOR(seenFrom(-3.0, flat), {127, 0, 63});
        CHECK_COLOR(seenFrom(blue + 4.0, flat), {63, 0, 127});
    }
}

TEST_CASE_METHOD(BlockStudio, "A mob, blended or not, takes its place between two walls of glass") {
    // The walls and the mob all straddle the corner of four sections.
    world.fill({{-3, -3, 4}, {3, 3, 4}}, state("red_glass"));
    world.fill({{-3, -3, 0}, {3, 3, 0}}, state("blue_glass"));
    const Terrain terrain = loaded();
    capture.background = kBlack;
    const bool flat = GENERATE(false, true);
    camera = flat ? Camera::orthographic({0.0, 0.0, 30.0}, glm::dvec3(0.0), 1.5F, 1.0F)
                  : Camera::perspective({0.0, 0.0, 30.0}, glm::dvec3(0.0), 0.05F, 1.0F);
    const auto pixelsOf = [&](Color expected, const Material& material, float z) {
        list.clear();
        list.addQuad(wall(kGreen.withAlpha(128), z), material);
        return countOf(picture(terrain), expected);
    };
    CHECK(pixelsOf({127, 127, 0}, kPlain, 3.5F) == 64);
    CHECK(pixelsOf({63, 128, 31}, kGlassy, 5.5F) == 64);
    CHECK(pixelsOf({127, 64, 31}, kGlassy, 4.5F) == 64);
    CHECK(pixelsOf({127, 64, 31}, kGlassy, 1.5F) == 64);
    CHECK(pixelsOf({127, 32, 63}, kGlassy, 0.5F) == 64);
    CHECK(pixelsOf({127, 32, 63}, kGlassy, -9.0F) == 64);
}

TEST_CASE_METHOD(BlockStudio, "A blended mob under water looks as an opaque one does") {
    world.fill({{-20, -4, -20}, {20, -1, 20}}, assets.state("water").value());
    const Terrain terrain = loaded();
    capture.size = {48, 48};
    const glm::mat4 sunk = glm::translate(glm::mat4(1.0F), {0.0F, -1.2F, 0.0F});
    const auto pictureOf = [&](const Material& material) {
        list.clear();
        list.addQuad(wall(kRed), material, sunk);
        return picture(terrain);
    };
    for (const glm::dvec3 eye : {glm::dvec3(3, 4, 6), glm::dvec3(-18, 9, 17), glm::dvec3(0.5, 1, 2)}) {
        camera = Camera::perspective(eye, {0.0, -1.0, 0.0}, static_cast<float>(3.0 / glm::length(eye)), 1.0F);
        const Image opaque = pictureOf(kPlain);
        CHECK(countOf(opaque, kRed) == 0);
        CHECK(opaque.at(24, 24).a == 255);
        CHECK(differingPixels(pictureOf(kGlassy), opaque) == 0);
    }
}

TEST_CASE_METHOD(BlockStudio, "A cutout overlay wins against the solid face that it lies in") {
    world.setBlock({0, 0, 0}, state("overlaid"));
    const Terrain terrain = loaded();
    for (const glm::dvec3 way :
         {glm::dvec3(0.1, 0.2, 1.0), glm::dvec3(1.0, 0.4, 0.5), glm::dvec3(-30, 20, 40)}) {
        const glm::dvec3 onOverlay(0.25, 0.75, 1.0);
        camera = Camera::perspective(onOverlay + 3.0 * way, onOverlay,
                                     static_cast<float>(0.02 / glm::length(way)), 1.0F);
        CHECK(countOf(picture(terrain), kLitGreen) == 64);
    }
}

TEST_CASE_METHOD(BlockStudio, "Culling saves quads and changes no pixel") {
    buildRoughGround(*this, {0, 0, 0});
    const Terrain terrain = loaded();
    capture.size = {96, 64};
    for (const Camera& view : {Camera::perspective({3.3, 7.1, 2.2}, {30.0, 0.0, 11.0}, 1.2F, 1.5F),
                               Camera::perspective({-70.0, 40.0, 55.0}, glm::dvec3(0.0), 0.8F, 1.5F),
                               Camera::orthographic({100.0, 82.0, -100.0}, glm::dvec3(0.0), 90.0F, 1.5F)}) {
        camera = view;
        const Image culled = picture(terrain);
        const std::size_t quads = renderer.stats().quads;
        CHECK(differingPixels(picture(terrain, {.culling = false}), culled) == 0);
        CHECK(quads < renderer.stats().quads * 3 / 4);
        CHECK(countOf(culled, kTransparent) < 96 * 64 * 2 / 3);
    }
}

TEST_CASE("A scene ten million blocks away gives the same picture") {
    const auto pictureAt = [](const BlockPos& origin) {
        BlockStudio studio;
        buildRoughGround(studio, origin);
        const glm::dvec3 center(origin);
        studio.capture.size = {96, 64};
        studio.camera = Camera::perspective(center + glm::dvec3(3.25, 8.125, 6.5),
                                            center + glm::dvec3(0, 5, 0), 1.2F, 1.5F);
        studio.list.clear(center + glm::dvec3(0, 6, 0));
        studio.list.addQuad(wall(kGreen.withAlpha(200)), kGlassy);
        return studio.picture(studio.loaded());
    };
    const Image atOrigin = pictureAt({0, 0, 0});
    REQUIRE(countOf(atOrigin.cropped({0, 63, 96, 1}), kTransparent) == 0); // The bottom row is all ground.
    CHECK(differingPixels(pictureAt({10'000'000, 0, -10'000'000}), atOrigin) == 0);
}

TEST_CASE_METHOD(BlockStudio, "No sprite shows its neighbours, far off or multisampled") {
    world.fill({{-60, -1, -120}, {60, -1, 0}}, state("green"));
    const Terrain terrain = loaded();
    camera = Camera::perspective({0.3, 9.0, -1.0}, {5.0, 0.0, -14.0}, 0.9F, 1.0F);
    for (const int samples : {0, 4}) {
        const HostTarget target(gl, {64, 64}, GL_RGBA8, samples);
        renderer.clear(kLitGreen);
        renderer.draw(camera, environment, terrain, list);
        CHECK(renderer.stats().quads > 1000);
        CHECK(countOf(target.read(), kLitGreen) == 64 * 64);
    }
}

TEST_CASE("Uploads keep to the budget, but an edit shows in the next frame") {
    BlockStudio studio({.uploadBudget = 1});
    studio.world.fill({{-16, 0, -48}, {15, 0, -1}}, studio.state("red"));
    Terrain terrain(studio.assets, studio.world, {.viewDistance = 6});
    studio.camera = Camera::orthographic({0.0, 9.0, -24.0}, {0.0, 0.0, -24.0}, 46.0F, 0.6F);
    studio.capture.complete = false;
    while (terrain.update(studio.camera.position), terrain.stats().pending > 0) {
    }
    for (std::size_t frame = 1; frame <= 6; ++frame) {
        studio.picture(terrain);
        CHECK(studio.renderer.stats().sections == frame);
        CHECK(studio.renderer.stats().sectionsWaiting == 6 - frame);
    }
    studio.world.fill({{-16, 0, -48}, {15, 0, -1}}, studio.state("green"));
    terrain.blocksChanged(studio.world.bounds());
    terrain.update(studio.camera.position);
    CHECK(countOf(studio.picture(terrain), kLitGreen) == 64);
}

TEST_CASE_METHOD(BlockStudio, "Sections reuse their buffers, and go with their terrain") {
    buildRoughGround(*this, {0, 0, 0});
    camera = Camera::perspective({-70.0, 40.0, 55.0}, glm::dvec3(0.0), 1.2F, 1.0F);
    capture.size = {48, 48};
    {
        Terrain terrain = loaded();
        const Image first = picture(terrain);
        const std::size_t bytes = renderer.stats().sectionBytes;
        for (int round = 0; round < 8; ++round) {
            const BlockBox roof{{-30, 12, -30}, {round * 4, 12, 30}};
            for (const StateId block : {state(round % 2 == 0 ? "leaf" : "red_glass"), StateId::Air}) {
                world.fill(roof, block);
                terrain.blocksChanged(roof);
                terrain.finish();
                picture(terrain);
            }
        }
        CHECK(differingPixels(picture(terrain), first) == 0);
        CHECK(renderer.stats().sectionBytes <= 3 * bytes);
        CHECK(renderer.stats().bytesUploaded < 2000);
    }
    picture();
    CHECK(renderer.stats().sections + renderer.stats().sectionBytes == 0);
}

TEST_CASE_METHOD(BlockStudio, "The GPU's memory follows the terrain down, and the picture stays") {
    buildRoughGround(*this, {0, 0, 0});
    world.fill({{-40, 8, -40}, {39, 8, 39}}, state("red_glass"));
    camera = Camera::perspective({-70.0, 40.0, 55.0}, glm::dvec3(0.0), 1.2F, 1.0F);
    capture.size = {48, 48};
    const BlockBox kept{{0, -16, 0}, {15, 15, 15}};
    Terrain terrain = loaded();
    terrain.load(kept);
    picture(terrain, {.culling = false});
    const std::size_t bytes = renderer.stats().sectionBytes;

    terrain.unload(world.bounds());
    const Image first = picture(terrain);
    CHECK(countOf(first, kTransparent) < 48 * 48);
    CHECK(picture(terrain) == first);
    CHECK(renderer.stats().sectionBytes < bytes / 6);

    Terrain small(assets, world, {.viewDistance = 0});
    small.load(kept);
    CHECK(picture(small) == first);
}

TEST_CASE_METHOD(BlockStudio, "A terrain layer's shader sees each block's surface tag") {
    world.setBlock({-1, 0, -1}, state("leaf"));
    world.setBlock({-1, -1, -1}, state("overlaid"));
    const Terrain terrain = loaded();
    const Image still = picture(terrain);
    renderer.setTerrainSurface(RenderLayer::Cutout, SurfaceShader(R"(
        void surfaceVertex(inout SurfaceVertex vertex) { vertex.position.x += float(vertex.tag == 3); })"));
    const Image waved = picture(terrain);
    CHECK_COLOR(still.at(0, 0), kLitGreen);
    CHECK(waved.cropped({4, 0, 4, 4}) == still.cropped({0, 0, 4, 4}));
    CHECK(waved.cropped({0, 4, 8, 4}) == still.cropped({0, 4, 8, 4}));
    CHECK_COLOR(waved.at(0, 0), kTransparent);

    renderer.setTerrainSurface(RenderLayer::Cutout, SurfaceShader("void surfaceVertex("));
    CHECK(picture(terrain) == still);
    CHECK(renderer.diagnostics().hasErrors());
}

} // namespace
} // namespace bakestone::test
