#include "studio.hpp"

#include <glm/ext/matrix_transform.hpp>

#include <cstring>

namespace bakestone::test {
namespace {

glm::mat4 placedAt(float x, float y, float scale) {
    return glm::scale(glm::translate(glm::mat4(1.0F), {x, y, 0.0F}), glm::vec3(scale));
}

/// One that fills a pixel of a 40 by 40 picture, counted from the bottom left.
glm::mat4 onPixel(int index) {
    const glm::vec2 place = glm::vec2(index % 40, index / 40) / 20.0F - 0.975F;
    return placedAt(place.x, place.y, 0.025F);
}

/// A driver whose textures are smaller than any real one's.
gl::Function modestDriver(const char* name) {
    constexpr PFNGLGETINTEGERVPROC kGetIntegerv = [](GLenum query, GLint* value) {
        reinterpret_cast<PFNGLGETINTEGERVPROC>(HeadlessContext::getProcAddress("glGetIntegerv"))(query,
                                                                                                 value);
        *value = query == GL_MAX_TEXTURE_SIZE ? 64 : *value;
    };
    return std::strcmp(name, "glGetIntegerv") == 0 ? reinterpret_cast<gl::Function>(kGetIntegerv)
                                                   : HeadlessContext::getProcAddress(name);
}

TEST_CASE_METHOD(Studio, "A thousand instances cost as many draw calls as one") {
    capture.size = {40, 40};
    const Mesh mesh({{wall(kRed), 0}, {wall(kGreen), 1}}, 2);
    const auto drawCrowd = [&](int count) {
        list.clear();
        for (int i = 0; i < count; ++i) {
            const std::array<PartMatrix, 2> parts = {PartMatrix::hidden(), onPixel(i)};
            list.addInstance(mesh, kPlain, parts);
        }
        CHECK(countOf(picture(), kGreen) == count);
        return renderer.stats();
    };
    drawCrowd(1);
    const gl::Stats one = drawCrowd(1);
    const gl::Stats thousand = drawCrowd(1000);
    CHECK(one.drawCalls == 1);
    CHECK(thousand.drawCalls == 1);
    CHECK(thousand.opaqueDrawCalls == 1);
    CHECK(thousand.quads == 2000);
    CHECK(drawCrowd(1000).bytesUploaded - one.bytesUploaded == 999 * (16 + 2 * 48));
}

TEST_CASE("Batches and textures are made to fit a modest driver") {
    Studio studio({}, modestDriver);
    studio.capture.size = {40, 40};
    constexpr std::size_t kParts = 40; // 121 texels an instance, so 541 to a draw.
    const Mesh mesh({{wall(), kParts - 1}}, kParts);
    const Material wide{.texture = Texture(Image(3000, 2, kGreen)), .lighting = Lighting::Unlit};
    for (int i = 0; i < 1600; ++i) {
        std::vector<PartMatrix> parts(kParts, PartMatrix::hidden());
        parts.back() = onPixel(i);
        studio.list.addInstance(mesh, wide, parts);
    }
    CHECK(countOf(studio.picture(), kGreen) == 1600);
    CHECK(studio.renderer.stats().drawCalls == 3);
    CHECK(studio.renderer.stats().textureBytes == 64 * 2 * 4);
    CHECK(contains(report(studio.renderer.diagnostics()), "3000 by 2 is scaled down"));
}

TEST_CASE_METHOD(Studio, "An instance has its own tint and overlay") {
    list.addInstance(Mesh({{wall({200, 200, 200})}}), kPlain, glm::mat4(1.0F),
                     {.tint = {255, 128, 0}, .overlay = kBlue.withAlpha(51)});
    CHECK_COLOR(middle(), {160, 80, 51}); // 0.8 of (200, 100, 0), and 0.2 of blue.
}

TEST_CASE_METHOD(Studio, "Mirrored and squashed instances keep their faces and their light") {
    const Mesh mesh({{wall()}});
    const Material halves{.texture = textureOf(2, {kRed, kGreen})};
    const auto scaled = [&](const glm::vec3& scale) {
        list.clear();
        list.addInstance(mesh, halves, glm::scale(glm::mat4(1.0F), scale));
        return picture().at(0, 0);
    };
    environment.lightDirections = {glm::vec3(0, 0, 1), glm::vec3(0, 1, 0)};
    CHECK_COLOR(scaled({-1, 1, 1}), {0, 252, 0});
    CHECK_COLOR(scaled({1, 1, 0}), {252, 0, 0});
    CHECK_COLOR(scaled({1, 1, -1}), kTransparent);

    // Turned 45 degrees and then stretched twice as deep, its normal is (2, 0, 1) / sqrt(5).
    list.clear();
    list.addInstance(mesh, {}, glm::rotate(glm::scale(glm::mat4(1.0F), {1, 1, 2}), 0.7853982F, {0, 1, 0}));
    CHECK_COLOR(middle(), {169, 169, 169}); // 252.45 * (0.4 + 0.6 * 0.447)
}

TEST_CASE_METHOD(Studio, "A billboard faces the camera and turns anticlockwise") {
    camera = Camera::orthographic({10.0, 0.0, 0.0}, glm::dvec3(0.0), 2.0F, 1.0F);
    const Material material{.texture = textureOf(2, {kRed, kGreen, kBlue, kWhite}),
                            .lighting = Lighting::Unlit};
    Billboard billboard{.size = {2.0F, 1.0F}};
    list.addBillboards({&billboard, 1}, material);
    CHECK_COLOR(picture().at(0, 2), kRed);
    CHECK_COLOR(picture().at(7, 5), kWhite);
    CHECK(countOf(picture(), kTransparent) == 32);

    billboard = {
        .radians = 1.5707964F, .size = {2.0F, 1.0F}, .uv = {0.0F, 0.5F, 1.0F, 1.0F}, .color = {0, 128, 255}};
    list.clear();
    list.addBillboards({&billboard, 1}, material);
    CHECK_COLOR(picture().at(2, 7), kBlue);
    CHECK_COLOR(picture().at(5, 0), {0, 128, 255});
}

TEST_CASE_METHOD(Studio, "A segment runs from one end's width, colour and u to the other's") {
    const Segment beam{{{-1, 0, 0}, 1.0F, kRed, 0.0F}, {{1, 0, 0}, 1.0F, kBlue, 1.0F}};
    list.addSegments({&beam, 1}, {.texture = textureOf(2, {kWhite, kRed}), .lighting = Lighting::Unlit});
    CHECK_COLOR(picture().at(1, 2), {207, 0, 48}); // 1.5 / 8 of the way.
    CHECK_COLOR(picture().at(6, 5), {48, 0, 0});
    CHECK(countOf(picture(), kTransparent) == 32);

    const Segment wedge{{{-1, 0, 0}, 0.5F}, {{1, 0, 0}, 2.0F}};
    list.clear();
    list.addSegments({&wedge, 1}, kPlain);
    CHECK_COLOR(picture().at(7, 0), kWhite);
    CHECK_COLOR(picture().at(0, 2), kTransparent);
}

TEST_CASE_METHOD(Studio, "A line is a pixel wide, on a floor and from behind the camera too") {
    capture.size = {33, 32};
    camera = Camera::perspective({0.0, -1.0, 0.2}, {0.0, 0.0, 0.2}, 1.0F, 1.0F);
    list.addQuad(wall(kGreen), kPlain, placedAt(0.0F, 0.0F, 50.0F));
    list.addLine({0.0F, -20.0F, 0.0F}, {0.0F, 40.0F, 0.0F}, kRed);
    for (const int supersample : {1, 3}) {
        capture.supersample = supersample;
        const Image image = picture();
        CHECK(countOf(image.cropped({16, 17, 1, 15}), kRed) == 15);
        CHECK(countOf(image.cropped({0, 17, 33, 15}), kGreen) == 32 * 15);
    }
}

TEST_CASE_METHOD(Studio, "Blended things are drawn far to near, and neighbours share a call") {
    const Material other{.blend = Blend::Translucent, .depth = Depth::Test, .lighting = Lighting::Unlit};
    capture.background = kBlack;
    list.addQuad(wall(kRed.withAlpha(128), 3.0F), kGlassy);
    list.addQuad(wall(kBlue.withAlpha(128), 1.0F), other);
    list.addQuad(wall(kGreen.withAlpha(128), 2.0F), kGlassy);
    CHECK_COLOR(middle(), {128, 64, 32});
    CHECK(renderer.stats().drawCalls == 2);
    CHECK(renderer.stats().opaqueDrawCalls == 0);

    list.clear();
    list.beginGroup({0.0F, 0.0F, 0.0F});
    list.addQuad(wall(kRed.withAlpha(128), 3.0F), other);
    list.addQuad(wall(kBlue.withAlpha(128), 1.0F), other);
    list.endGroup();
    CHECK_COLOR(middle(), {64, 0, 128});
}

TEST_CASE_METHOD(Studio, "A view shows only its own layers") {
    list.addQuad(wall(kRed), kPlain);
    list.setLayers(6);
    list.addQuad(wall(kBlue, 1.0F), kGlassy);
    CHECK_COLOR(picture({.layers = 1}).at(0, 0), kRed);
    CHECK_COLOR(picture({.layers = 4}).at(0, 0), kBlue);
    CHECK_COLOR(picture({.layers = 8}).at(0, 0), kTransparent);
}

TEST_CASE_METHOD(Studio, "A host can draw between the opaque and the translucent pass") {
    list.addQuad(wall(kRed), kPlain);
    list.addQuad(wall(kBlue.withAlpha(128), 2.0F), kGlassy);
    CHECK_COLOR(picture({.pass = gl::Pass::Opaque}).at(0, 0), kRed);
    const Result<Image> image = renderer.capture(capture, [&] {
        renderer.draw(camera, environment, list, {.pass = gl::Pass::Opaque});
        gl.ClearColor(0.0F, 1.0F, 0.0F, 1.0F);
        gl.Clear(GL_COLOR_BUFFER_BIT);
        renderer.draw(camera, environment, list, {.pass = gl::Pass::Translucent});
    });
    CHECK_COLOR(image->at(0, 0), {0, 127, 128});
    CHECK(renderer.stats().drawCalls == 2);
}

TEST_CASE_METHOD(Studio, "Textures and meshes are uploaded once and freed with their last handle") {
    {
        const Mesh mesh({{wall()}});
        const Texture texture(Image(64, 64, kRed));
        list.addInstance(mesh, {.texture = texture}, glm::mat4(1.0F));
        list.addQuad(wall(), {.texture = texture, .wrap = Wrap::Repeat});
    }
    picture();
    CHECK(renderer.stats().bytesUploaded > 64 * 64 * 4);
    picture();
    CHECK(renderer.stats().bytesUploaded < 2000);
    CHECK(renderer.stats().textures == 1);
    CHECK(renderer.stats().textureBytes == 64 * 64 * 4);
    CHECK(renderer.stats().meshes == 1);

    for (int swap = 0; swap < 200; ++swap) {
        const Color color{static_cast<std::uint8_t>(swap), 0, 0};
        list.clear();
        list.addQuad(wall(), {.texture = Texture(Image(4, 4, color)), .lighting = Lighting::Unlit});
        REQUIRE(middle() == color);
        REQUIRE(renderer.stats().textures == 1);
    }
    list.clear();
    picture();
    const gl::Stats stats = renderer.stats();
    CHECK(stats.textures + stats.textureBytes + stats.meshes + stats.meshBytes == 0);
}

TEST_CASE_METHOD(Studio, "A capture has straight alpha, and is solid wherever something opaque lies behind") {
    list.addQuad(wall({200, 100, 40, 128}, 1.0F), kGlassy);
    list.addQuad(wall(kBlack.withAlpha(40)), kPlain, placedAt(1.0F, 1.0F, 1.0F));
    CHECK_COLOR(picture().at(0, 7), {200, 100, 40, 128});
    CHECK(picture().at(7, 0).a == 255);

    list.clear();
    list.addQuad(wall({128, 64, 0}), {.blend = Blend::Additive, .lighting = Lighting::Unlit});
    CHECK_COLOR(middle(), {255, 128, 0, 128});

    list.clear();
    capture.background = {10, 20, 250, 128};
    CHECK_COLOR(middle(), capture.background);
}

TEST_CASE_METHOD(Studio, "Supersampling averages coverage without darkening the edge") {
    capture = {.size = {8, 200}, .supersample = 4};
    list.addQuad(wall(kRed), kPlain, placedAt(1.0F + 3.0F / 16.0F, 1.0F, 1.0F));
    const Image image = picture();
    CHECK(image.size() == capture.size);
    CHECK_COLOR(image.at(4, 0), kRed.withAlpha(64));
    CHECK_COLOR(image.at(5, 99), kRed);
    CHECK_COLOR(image.at(5, 100), kTransparent);
}

TEST_CASE("A picture past a limit is refused by name") {
    Studio studio({.limits = {.outputPixels = 100}});
    const auto refusal = [&](const gl::CaptureOptions& options) {
        return studio.renderer.capture(options, [] { FAIL("nothing should be drawn"); }).error().message;
    };
    CHECK(contains(refusal({.size = {6, 6}, .supersample = 2}), "Limits::outputPixels"));
    CHECK(contains(refusal({.size = {2'000'000'000, 1}, .supersample = 2'000'000'000}), "driver's limit"));
    CHECK(contains(refusal({.size = {0, 4}}), "at least 1"));
    CHECK(studio.picture().width() == 8);
}

} // namespace
} // namespace bakestone::test
