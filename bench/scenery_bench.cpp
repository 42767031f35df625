#include "bench.hpp"
#include "no_drawing.hpp"

#include <bakestone/scene/scenery.hpp>
#include <bakestone/terrain/memory_world.hpp>

#include <fmt/format.h>

#include <array>
#include <stdexcept>

namespace bakestone::bench {
namespace {

/// Signs and frames in turn, over 169 sections. No two signs read alike, and one in ten glows.
std::vector<EntityRecord> layOutSignsAndFrames(const Assets& assets, MemoryWorld& world) {
    constexpr auto kItems = std::to_array({"stone", "apple", "red_stained_glass", "diamond_sword", "chest"});
    std::vector<EntityRecord> frames;
    for (std::size_t i = 0; i < 10'000; ++i) {
        const BlockPos at(i % 100 * 2, 0, i / 100 * 2);
        const std::size_t number = i / 2;
        if (i % 2 == 0) {
            const std::string text =
                fmt::format(R"({{front_text: {{messages: ["Shelf", "number {}"], has_glowing_text: {}}}}})",
                            number, number % 10 == 0);
            world.setBlock(at, assets.state("oak_sign").value());
            world.setRecord({.position = at, .data = Nbt::fromSnbt(text).value()});
        } else {
            const std::string item = fmt::format(
                R"({{Facing: 1, Item: {{id: {}, components: {{enchantment_glint_override: {}}}}}}})",
                kItems[number % kItems.size()], number % 10 == 3);
            frames.push_back(
                {"item_frame", glm::dvec3(at) + glm::dvec3(0.5, 0.03, 0.5), Nbt::fromSnbt(item).value()});
        }
    }
    return frames;
}

void benchScenery(Bench& bench) {
    const Assets assets = bench.loadAssets();
    MemoryWorld world;
    const std::vector<EntityRecord> frames = layOutSignsAndFrames(assets, world);
    Terrain terrain(assets, world, {.viewDistance = 0});
    terrain.load(world.bounds());

    const HeadlessContext context = HeadlessContext::create().value();
    gl::Renderer renderer = gl::Renderer::create(loadWithoutDrawing).value();
    renderer.setViewport({16, 16});
    const Camera camera = Camera::orthographic({100.0, 100.0, 300.0}, {100.0, 0.0, 100.0}, 256.0F, 1.0F);
    PoseStack poses;
    DrawList list;
    std::optional<Scenery> scenery;
    const double baking = bestSeconds([&] {
        list.clear();
        scenery.emplace(terrain).add(frames);
        scenery->render(camera, {poses, list});
    });
    const double frame = bestSeconds([&] {
        list.clear();
        scenery.value().render(camera, {poses, list});
        renderer.draw(camera, {}, terrain, list);
    });
    if (!scenery.value().undrawn().empty()) {
        throw std::runtime_error("some signs or frames are not drawn");
    }

    const gl::Stats stats = renderer.stats();
    bench.add({.work = "draw 10,000 signs and frames",
               .unit = "draw calls",
               .ours = static_cast<double>(stats.drawCalls),
               .quads = stats.quads,
               .rivals = {limitOf(19.0)}});
    bench.add({.work = "bake them", .unit = "us each", .ours = baking * 1e6 / 1e4});
    bench.add({.work = "a frame of them", .unit = "ms of CPU", .ours = frame * 1e3});
    bench.add({.work = "upload for that frame",
               .unit = "kB",
               .ours = static_cast<double>(stats.bytesUploaded) / 1e3});
}

const Case kScenery("scenery", "signs and frames, baked and then drawn", benchScenery);

} // namespace
} // namespace bakestone::bench
