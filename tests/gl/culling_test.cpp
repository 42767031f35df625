#include "entity/fixtures.hpp"
#include "studio.hpp"

#include <bakestone/entity/mobs.hpp>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <random>

namespace bakestone::test {
namespace {

constexpr gl::DrawOptions kUnculled{.culling = false};

glm::mat4 movedBy(float x, float y, float z) {
    return glm::translate(glm::mat4(1.0F), {x, y, z});
}

TEST_CASE_METHOD(Studio, "Pigs behind the camera are neither uploaded nor drawn") {
    camera = Camera::perspective({0.0, 1.0, 0.0}, {0.0, 0.5, -4.0}, 1.0F, 1.0F);
    PigRenderer pigs(builtinAssets());
    PoseStack poses;
    pigs.render(MobState{.position = {0.0, 0.0, -3.0}}, {poses, list});
    picture();
    const Image alone = picture();
    const gl::Stats one = renderer.stats();
    REQUIRE(countOf(alone, kTransparent) < 64);

    for (int pig = 0; pig < 200; ++pig) {
        pigs.render(MobState{.position = {pig % 20 - 10, 0, 2 + pig / 20}}, {poses, list});
    }
    CHECK(differingPixels(picture(), alone) == 0);
    CHECK(renderer.stats().quads == one.quads);
    CHECK(renderer.stats().bytesUploaded == one.bytesUploaded);

    picture(kUnculled);
    CHECK(renderer.stats().quads == 201 * one.quads);

    // The list is the same, and another view of it shows the others alone.
    camera = Camera::orthographic({0.0, 1.0, 0.0}, {0.0, 1.0, 4.0}, 40.0F, 1.0F);
    picture();
    CHECK(renderer.stats().quads == 200 * one.quads);
}

TEST_CASE_METHOD(Studio, "Instances and quads are culled beyond each side of the view") {
    const Material material = GENERATE(kPlain, kGlassy);
    const Mesh mesh({{wall(kRed), 0}});
    const auto add = [&](float x, float y, float z) {
        list.addInstance(mesh, material, movedBy(x, y, z));
        list.addQuad(wall(kRed), material, movedBy(x, y, z));
    };
    for (const float side : {-1.0F, 1.0F}) {
        add(2.2F * side, 0.0F, 0.0F);
        add(0.0F, 2.2F * side, 0.0F);
        add(0.0F, 0.0F, 10.2F * side);
    }
    picture();
    CHECK(renderer.stats().drawCalls == 0);

    // Its centre is out of view, and its edge covers one column.
    add(1.75F, 0.0F, 0.0F);
    CHECK(countOf(picture(), kRed) == 8);
    CHECK(renderer.stats().quads == 2);
}

TEST_CASE_METHOD(Studio, "An instance is drawn for any one of its parts that is shown") {
    const Mesh mesh({{wall(kRed), 0}, {wall(kGreen), 2}}, 3);
    const glm::mat4 away = movedBy(50.0F, 0.0F, 0.0F);
    const glm::mat4 here(1.0F);
    const auto quadsWith = [&](const std::array<PartMatrix, 3>& parts) {
        list.clear();
        list.addInstance(mesh, kPlain, parts);
        picture();
        return renderer.stats().quads;
    };
    CHECK(quadsWith({away, here, away}) == 0); // The second part has no quads.
    CHECK(quadsWith({away, away, PartMatrix::hidden()}) == 0);
    CHECK(quadsWith({away, away, here}) == 2);
    CHECK_COLOR(middle(), kGreen);
}

TEST_CASE_METHOD(Studio, "A blended thing out of view does not part the draw call of those around it") {
    const Mesh mesh({{wall(kRed), 0}});
    const Mesh other({{wall(kGreen), 0}});
    const bool grouped = GENERATE(false, true);
    if (grouped) {
        list.beginGroup(glm::vec3(0.0F));
    }
    list.addInstance(mesh, kGlassy, movedBy(0.0F, 0.0F, -1.0F));
    list.addInstance(other, kGlassy, movedBy(9.0F, 0.0F, 0.0F));
    list.addInstance(mesh, kGlassy, movedBy(0.0F, 0.0F, 1.0F));
    if (grouped) {
        list.endGroup();
    }
    picture();
    CHECK(renderer.stats().drawCalls == 1);
    picture(kUnculled);
    CHECK(renderer.stats().drawCalls == 3);
}

TEST_CASE_METHOD(Studio, "What a surface shader moves into view is drawn") {
    const Mesh mesh({{wall(kGreen), 0}});
    Material moving = GENERATE(kPlain, kGlassy);
    Material still = moving;
    moving.surface = SurfaceShader("void surfaceVertex(inout SurfaceVertex v) { v.position.x -= 30.0; }");
    still.surface = SurfaceShader("void surfaceFragment(inout SurfaceFragment f) { f.color.r = 1.0; }");
    list.addInstance(mesh, moving, movedBy(30.0F, 0.0F, 0.0F));
    list.addInstance(mesh, still, movedBy(30.0F, 0.0F, 0.0F));
    CHECK_COLOR(middle(), kGreen);
    CHECK(renderer.stats().quads == 1);
}

TEST_CASE_METHOD(Studio, "A reflection is culled by its own view") {
    capture.size = {32, 32};
    camera = Camera::perspective({0.0, 4.0, 0.0}, {0.0, 0.0, -4.0}, 0.6F, 1.0F);
    environment.reflection = Reflection{.height = 0.0, .strength = 1.0F, .ripples = 0.0F};
    const glm::mat4 flat = glm::rotate(glm::mat4(1.0F), glm::radians(-90.0F), {1.0F, 0.0F, 0.0F});
    list.addQuad(wall(kBlack), {.reflective = true, .lighting = Lighting::Unlit},
                 glm::scale(flat, glm::vec3(20.0F)));
    const Image empty = picture();
    const std::size_t quadsOfPond = renderer.stats().quads;

    // The first is above the picture but shows in the pond. The mirrored camera faces the second too, which
    // is under the water.
    const Mesh mesh({{wall(kGreen), 0}});
    list.addInstance(mesh, kPlain, movedBy(0.0F, 4.0F, -8.0F));
    list.addInstance(mesh, kPlain, movedBy(0.0F, -2.0F, -2.0F));
    const Image full = picture();
    CHECK(renderer.stats().quads == quadsOfPond + 1);
    CHECK(differingPixels(full, empty) > 9);
    CHECK(differingPixels(full, picture(kUnculled)) == 0);
}

TEST_CASE_METHOD(Studio, "Culling changes no picture") {
    capture.size = {48, 48};
    const glm::dvec3 place(3e6, 64.0, -2e7);
    list.clear(place + glm::dvec3(40.0, 0.0, -25.0));
    RigBuilder builder = snowman();
    builder.part("head").addBox({0, 0}, {-30, -20, 0}, {60, 12, 0}); // A sheet, far wider than the body.
    const Rig rig = builder.build();
    const Mesh& mesh = rig.meshes().front().mesh;

    std::mt19937 random(17);
    const auto within = [&](float reach) {
        const auto next = [&] { return static_cast<float>(random() % 2001) / 1000.0F - 1.0F; };
        return glm::vec3{next(), next(), next()} * reach;
    };
    for (int thing = 0; thing < 150; ++thing) {
        const glm::mat4 root = glm::translate(glm::mat4(1.0F), list.relative(place) + within(14.0F));
        std::vector<PartMatrix> parts(mesh.partCount());
        for (PartMatrix& part : parts) {
            part = root * glm::mat4(glm::mat3{within(1.0F), within(1.0F), within(1.0F)});
        }
        const auto shade = static_cast<std::uint8_t>(thing);
        list.addInstance(mesh, thing % 3 == 0 ? kGlassy : kPlain, parts, {.tint = {shade, 90, 200, 128}});
    }

    for (int view = 0; view < 9; ++view) {
        CAPTURE(view);
        const glm::dvec3 target = place + glm::dvec3(within(1.0F));
        camera = view % 3 == 0 ? Camera::orthographic(place, target, 12.0F, 1.0F, -3.0F, 5.0F)
                               : Camera::perspective(place, target, 1.2F, 1.0F, 2.0F, 11.0F);
        if (view % 3 == 2) {
            camera.projection = glm::infinitePerspective(1.2F, 1.0F, 0.05F);
        }
        const Image whole = picture(kUnculled);
        const std::size_t all = renderer.stats().quads;
        CHECK(countOf(whole, kTransparent) < 48 * 48);
        CHECK(differingPixels(picture(), whole) == 0);
        CHECK(renderer.stats().quads < all / 2);
    }
}

} // namespace
} // namespace bakestone::test
