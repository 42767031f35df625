#include "bench.hpp"
#include "generated_world.hpp"
#include "scene.hpp"

#include <bakestone/core/executor.hpp>
#include <bakestone/terrain/terrain.hpp>

#include <algorithm>
#include <limits>

namespace bakestone::bench {
namespace {

constexpr int kEditedChunks = 6;

/// The top of the ground at 12 by 12 places, which fall at every distance from a section's border.
std::vector<BlockPos> placesToEdit() {
    std::vector<BlockPos> places;
    for (int x = 20; x < 80; x += 5) {
        for (int z = 20; z < 80; z += 5) {
            places.emplace_back(x, GeneratedWorld::groundHeight(x, z), z);
        }
    }
    return places;
}

void benchEditing(Bench& bench) {
    const Assets assets = bench.loadAssets();
    MemoryWorld world = generateChunks(assets, kEditedChunks);
    ThreadPool noWorkers(0);
    Terrain terrain(assets, world, {.viewDistance = 0, .executor = &noWorkers});
    terrain.load(world.bounds());

    // Until the section is read again, the light has spread, and every mesh that either touches is new.
    const auto delayOf = [&](const BlockPos& position, StateId state) {
        world.setBlock(position, state);
        const double seconds = secondsOf([&] {
            terrain.blockChanged(position);
            terrain.update(position);
        });
        if (terrain.stats().pending != 0) {
            throw std::runtime_error("an edit beside the camera was left for later");
        }
        return seconds;
    };
    const auto addRow = [&](const std::string& work, const BlockPos& aboveGround, StateId state) {
        const std::vector<BlockPos> places = placesToEdit();
        std::vector<double> delays(places.size(), std::numeric_limits<double>::infinity());
        for (std::size_t i = 0; i < 3 * places.size(); ++i) {
            const BlockPos position = places[i % places.size()] + aboveGround;
            const StateId before = world.block(position);
            double& delay = delays[i % places.size()];
            delay = std::min(delay, delayOf(position, state));
            delayOf(position, before);
        }
        std::ranges::sort(delays);
        bench.add({.work = work + " to new meshes: median",
                   .unit = "us",
                   .ours = delays[delays.size() / 2] * 1e6,
                   .baselineTarget = 1.0});
        bench.add({.work = work + " to new meshes: worst",
                   .unit = "us",
                   .ours = delays.back() * 1e6,
                   .baselineTarget = 1.0});
    };
    addRow("a dug block", {0, 0, 0}, StateId::Air);
    addRow("a placed torch", {0, 1, 0}, assets.state("torch").value());
}

const Case kEditing("edit", "the delay from a changed block to its new light and meshes", benchEditing);

} // namespace
} // namespace bakestone::bench
