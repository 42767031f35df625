#include "studio.hpp"

#include <bakestone/block/assets.hpp>
#include <bakestone/scene/scenery.hpp>
#include <bakestone/terrain/memory_world.hpp>

namespace bakestone::test {
namespace {

TEST_CASE_METHOD(Studio, "Still meshes share a call, are uploaded once, and are freed with their handles") {
    const BlockPos far(29'000'000, 0, 0);
    camera.position += glm::dvec3(far);
    std::vector<StillMesh> meshes = {StillMesh({wall(kRed)}, far - BlockPos(1, 0, 0)),
                                     StillMesh({wall(kGreen)}, far + BlockPos(50, 0, 0)),
                                     StillMesh({wall(kBlue)}, far + BlockPos(1, 0, 0))};
    const auto frame = [&] {
        list.clear(camera.position);
        for (const StillMesh& mesh : meshes) {
            list.addStill(mesh, kPlain);
        }
        return picture();
    };
    const Image first = frame();
    CHECK(countOf(first, kRed) == 32);
    CHECK(countOf(first, kBlue) == 32);
    CHECK(renderer.stats().drawCalls == 1);
    CHECK(renderer.stats().quads == 2);
    frame();
    const std::size_t uploaded = renderer.stats().bytesUploaded;

    meshes[0] = StillMesh({wall(kGreen), wall(kGreen)}, far - BlockPos(1, 0, 0));
    const Image second = frame();
    CHECK(countOf(second, kGreen) == 32);
    CHECK(countOf(second, kBlue) == 32);
    CHECK(renderer.stats().meshes == 2);

    meshes.clear();
    frame();
    CHECK(renderer.stats().bytesUploaded == uploaded);
    CHECK(renderer.stats().meshBytes == 0);
}

TEST_CASE_METHOD(Studio, "Blended still meshes are sorted, after any coating") {
    list.addStill(StillMesh({wall({255, 0, 0, 128})}, {0, 0, 2}), kGlassy);
    list.addStill(StillMesh({wall({0, 255, 0, 128})}, {0, 0, 1}), kGlassy);
    list.beginCoatingGroup();
    list.addStill(StillMesh({wall(kBlue)}, {0, 0, 0}), kGlassy);
    list.endGroup();
    CHECK_COLOR(middle(), Color{128, 64, 63});
}

TEST_CASE_METHOD(Studio, "A block looks the same in the frame in which it starts to move") {
    const Assets assets = Assets::load().value();
    MemoryWorld world;
    world.fill({{-2, -1, -2}, {2, -1, 2}}, assets.state("stone").value());
    world.setBlock({0, 0, 0}, assets.state(GENERATE("chest[facing=south]", "red_banner")).value());
    world.setRecord({.data = Nbt::fromSnbt("{patterns: [{pattern: border, color: blue}]}").value()});
    world.setBlock({-1, 0, 0}, assets.state("torch").value());
    Terrain terrain(assets, world, {.viewDistance = 0});
    terrain.load(world.bounds());
    Scenery scenery(terrain);
    camera = Camera::perspective({2.3, 2.2, 3.1}, {0.5, 0.7, 0.5}, 0.8F, 1.0F);
    capture = {.size = {48, 48}};
    const auto frame = [&](float amount) {
        PoseStack poses;
        list.clear();
        scenery.animate({0, 0, 0}, amount);
        scenery.render(camera, {poses, list});
        return picture(terrain);
    };
    const Image atRest = frame(0.0F);
    capture.complete = false;
    const Image starting = frame(1e-6F);
    int changed = 0;
    for (std::size_t i = 0; i < atRest.pixels().size(); ++i) {
        changed += near(atRest.pixels()[i], starting.pixels()[i], 2) ? 0 : 1;
    }
    CHECK(changed < 16); // A few round another way. A face has several times as many.
    CHECK(differingPixels(frame(5.0F), atRest) > 20);
    CHECK(differingPixels(frame(0.0F), atRest) == 0);
}

TEST_CASE_METHOD(Studio, "10,000 signs and frames take under 20 draw calls") {
    const Assets assets = Assets::load().value();
    MemoryWorld world;
    const StateId sign = assets.state("oak_sign").value();
    const std::array signs = {
        Nbt::fromSnbt(R"({front_text: {messages: ["a"]}})").value(),
        Nbt::fromSnbt(R"({front_text: {messages: ["Ж"], has_glowing_text: true}})").value()};
    const std::array frames = {
        Nbt::fromSnbt(R"({Facing: 1, Item: {id: "stone"}})").value(),
        Nbt::fromSnbt(R"({Facing: 1, Item: {id: "red_stained_glass"}})").value(),
        Nbt::fromSnbt(R"({Facing: 1, Item: {id: "glass", components: {enchantment_glint_override: true}}})")
            .value()};
    std::vector<EntityRecord> entities;
    for (std::size_t i = 0; i < 10'000; ++i) {
        const BlockPos at(i % 100, 0, i / 100);
        if (i % 2 == 0) {
            world.setBlock(at, sign);
            world.setRecord({.position = at, .data = signs[i % 14 == 0 ? 1 : 0]});
        } else {
            entities.push_back({"item_frame", glm::dvec3(at) + glm::dvec3(0.5, 0.03, 0.5), frames[i % 3]});
        }
    }
    Terrain terrain(assets, world, {.viewDistance = 0});
    terrain.load(world.bounds());
    Scenery scenery(terrain);
    scenery.add(entities);
    camera = Camera::orthographic({50.0, 50.0, 150.0}, {50.0, 0.0, 50.0}, 128.0F, 1.0F);
    PoseStack poses;
    scenery.render(camera, {poses, list});
    picture(terrain);
    CHECK(scenery.boxes().size() == 10'000);
    CHECK(renderer.stats().quads > 5000 * 6);
    CHECK(renderer.stats().drawCalls < (hasMultiDraw() ? 20 : 100));
}

} // namespace
} // namespace bakestone::test
