#include "block_studio.hpp"
#include "support/files.hpp"

#include <bakestone/block/hud_items.hpp>

#include <cstring>

namespace bakestone::test {
namespace {

/// Over the built-in pack, stone in one colour.
Result<Assets> withStoneOf(Color color, int side, const AssetsOptions& options = {}) {
    const Files files{{"pack.mcmeta", R"({"pack": {"pack_format": 46}})"},
                      {"assets/minecraft/textures/block/stone.png", pictureFile(Image(side, side, color))}};
    return Assets::load({PackSource::fromMemory("stone", files)}, options);
}

gl::Function driverWithSmallTextures(const char* name) {
    constexpr PFNGLGETINTEGERVPROC kGetIntegerv = [](GLenum query, GLint* value) {
        const gl::Function real = HeadlessContext::getProcAddress("glGetIntegerv");
        reinterpret_cast<PFNGLGETINTEGERVPROC>(real)(query, value);
        *value = query == GL_MAX_TEXTURE_SIZE ? 256 : *value;
    };
    return std::strcmp(name, "glGetIntegerv") == 0 ? reinterpret_cast<gl::Function>(kGetIntegerv)
                                                   : HeadlessContext::getProcAddress(name);
}

TEST_CASE("An atlas too large for the driver is scaled down with a warning, and still animates") {
    Studio studio({}, driverWithSmallTextures);
    const Assets assets = withStoneOf(kGreen, 256).value();
    REQUIRE(assets.atlas().texture().image().width() > 256);
    MemoryWorld world;
    world.fill({{-1, -1, 0}, {-1, 0, 0}}, assets.state("stone").value());
    world.fill({{0, -1, 0}, {0, 0, 0}}, assets.state("lava").value());
    Terrain terrain(assets, world, {.viewDistance = 0});
    terrain.load(world.bounds());
    studio.environment.ambient = 1.0F;

    const Image image = studio.picture(terrain);
    CHECK(countOf(image, {0, 204, 0}) == 32); // A south face has 0.8 of the light.
    CHECK(contains(report(studio.renderer.diagnostics()), "scaled down to this driver's limit of 256"));
    studio.environment.time = 0.7;
    CHECK(differingPixels(studio.picture(terrain), image) > 0);
}

TEST_CASE_METHOD(Studio, "Packs reload while workers mesh, and a failed reload leaves the old ones drawing") {
    Assets assets = withStoneOf(kRed, 16).value();
    const AssetsOptions sameIds{.registry = assets.registry()};
    MemoryWorld world;
    world.fill({{-40, -1, -40}, {40, 0, 0}}, assets.state("stone").value());
    Terrain terrain(assets, world, {.viewDistance = 3, .columnsPerUpdate = 64});
    environment.ambient = 1.0F;

    for (const Color color : {kGreen, kBlue}) {
        assets = withStoneOf(color, color == kGreen ? 64 : 16, sameIds).value();
        terrain.update(camera.position);
        picture(terrain);
        terrain.setAssets(assets);
        terrain.finish();
        CHECK(countOf(picture(terrain), color * Color{204, 204, 204}) == 64);
        picture(terrain);
        CHECK(renderer.stats().textures == 1); // The old atlas has gone.
        world.fill({{-40, -1, -40}, {40, -1, -1}}, StateId::Air);
        terrain.blocksChanged(world.bounds());
    }
    terrain.update(camera.position);
    CHECK_FALSE(Assets::load({TempDir().path() / "gone.zip"}, sameIds).has_value());
    CHECK(countOf(picture(terrain), {0, 0, 204}) == 64);
}

TEST_CASE_METHOD(Studio, "What has a NaN or an infinity in it is left out, and costs nothing else") {
    const float bad = GENERATE(NAN, INFINITY, -3e38F);
    glm::mat4 badPose(1.0F);
    badPose[3].x = bad;
    const auto strip = [](float z) {
        return Segment{{{-1.0F, 0.875F, z}, 0.25F, kBlue}, {{1.0F, 0.875F, z}, 0.25F, kBlue}};
    };
    list.addQuads(std::array{BakedQuad{wall(kRed, bad)}, BakedQuad{wall(kGreen)}}, kPlain);
    list.addQuad(wall(kRed, 1.0F), kGlassy, badPose);
    list.addInstance(Mesh({{wall(kRed, bad)}, {wall(kRed, 1.0F)}}), kGlassy, badPose);
    list.addBillboards(std::array{Billboard{.radians = bad}, Billboard{.size = {1.0F, bad}}}, kGlassy);
    list.addSegments(std::array{strip(bad), strip(1.0F), strip(bad)}, kGlassy);
    list.addLight({.color = {bad, 0.0F, 0.0F}});
    environment.time = bad;

    CHECK(list.bounds() == WorldBox{{-1.0, -1.0, 0.0}, {1.0, 1.0, 1.0}});
    CHECK(list.lights().empty());
    CHECK(countOf(picture(), kBlue) == 8);
    CHECK(countOf(picture(), kGreen) == 56);
    CHECK(renderer.stats().quads == 2);

    camera.projection[0][0] = bad;
    CHECK(countOf(picture(), kTransparent) == 64);
    CHECK(contains(report(renderer.diagnostics()), "not finite"));
}

TEST_CASE_METHOD(BlockStudio, "A HUD's items look the same at night, in fog and in rain") {
    capture.size = {16, 16};
    Hud hud;
    addItemIcon(hud, assets.item("cobblestone").value(), {0, 0, 16, 16});
    const auto screen = [&] {
        const auto frame = [&] {
            renderer.draw(camera, environment, list);
            renderer.draw(hud);
        };
        return renderer.capture(capture, frame).value();
    };
    const Image noon = screen();
    environment = {.timeOfDay = 0.0F, .brightness = 0.0F, .rain = 1.0F, .fog = Fog{0.0F, 1.0F}};
    CHECK(countOf(noon, kTransparent) < 128);
    CHECK(differingPixels(screen(), noon) == 0);
}

} // namespace
} // namespace bakestone::test
