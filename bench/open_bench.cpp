#include "bench.hpp"
#include "frame/peers.hpp"
#include "frame/process.hpp"
#include "output_hashes.hpp"
#include "scene.hpp"

#include <bakestone/core/executor.hpp>
#include <bakestone/terrain/section_mesher.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <sstream>

namespace bakestone::bench {
namespace {

/// Each side opens the packs once in each of this many new processes, and its best counts.
constexpr int kOpenings = 7;

/// A line with the scene's name, then a line for each of its states.
void printSceneStates(const Settings& settings) {
    const Assets assets = Assets::load().value();
    const Scene scene = loadScene(settings, assets);
    fmt::print("{}\n", scene.name);
    for (const StateId state : scene.world.states()) {
        fmt::print("{}\n", assets.registry()->state(state).toString());
    }
}

/// Ready means that the atlas and its mipmaps are built, every state is baked, and there is a mesher.
Cost openForStates(const Settings& settings, std::span<const std::string> states) {
    ThreadPool noWorkers(0);
    std::optional<Assets> assets;
    std::optional<SectionMesher> mesher;
    const double seconds = secondsOf([&] {
        assets =
            Assets::load({settings.packs.begin(), settings.packs.end()}, {.executor = &noWorkers}).value();
        for (const std::string& state : states) {
            std::ignore = assets->block(assets->state(state).value());
        }
        mesher.emplace(*assets);
    });
    return {seconds, peakMegabytes()};
}

struct PeerOpening {
    std::string name;
    Cost least = kEndlessCost;
};

struct SceneOpening {
    Settings settings;
    std::string name;
    std::vector<std::string> states;
    Cost least = kEndlessCost;
};

SceneOpening readSceneStates(const Settings& settings) {
    // Elsewhere, so that this process stays as cold as a peer's.
    std::istringstream lines(outputOfFork([&] { printSceneStates(settings); }).value());
    SceneOpening scene{.settings = settings};
    std::getline(lines, scene.name);
    for (std::string state; std::getline(lines, state);) {
        scene.states.push_back(state);
    }
    return scene;
}

Cost costOfPeer(const Bench& bench, const std::string& peer) {
    const PeerFigures figures = bench.runPeer(peer, peerPackArguments(bench.settings())).value();
    return {figures.at("openSeconds"), figures.at("peakMegabytes")};
}

Row openingRow(const SceneOpening& scene, std::span<const PeerOpening> peers) {
    const auto printHash = [&] {
        fmt::print("{}", hashOfOpened(Bench(scene.settings).loadAssets(), scene.states));
    };
    const std::string hash = outputOfFork(printHash).value();
    Row row{.work = "open the pack for " + scene.name,
            .unit = "ms",
            .ours = scene.least.seconds * 1e3,
            .peakMegabytes = scene.least.megabytes,
            .hash = std::stoull(hash)};
    for (const PeerOpening& peer : peers) {
        row.rivals.push_back({.name = peer.name,
                              .value = peer.least.seconds * 1e3,
                              .peakMegabytes = peer.least.megabytes,
                              .target = 4.0});
    }
    return row;
}

void benchOpening(Bench& bench) {
    // A peer bakes nothing until it meshes, so its time is the same for every scene.
    std::vector<PeerOpening> peers;
    if (!bench.settings().peersFolder.empty()) {
        peers = {{"deepslate"}, {"nucleation"}};
    }
    std::vector<SceneOpening> scenes;
    std::ranges::transform(bench.settings().forEachScene(), std::back_inserter(scenes), readSceneStates);

    // In turns, so that a slow spell of the machine falls on all.
    for (int turn = 0; turn < kOpenings; ++turn) {
        for (PeerOpening& peer : peers) {
            peer.least = leastOf(peer.least, costOfPeer(bench, peer.name));
        }
        for (SceneOpening& scene : scenes) {
            const auto open = [&] { return openForStates(scene.settings, scene.states); };
            scene.least = leastOf(scene.least, leastCostInForks(1, open));
        }
    }

    std::ranges::sort(peers, {}, [](const PeerOpening& peer) { return peer.least.seconds; });
    peers.resize(std::min<std::size_t>(peers.size(), 1)); // Only the faster is quoted.
    for (const SceneOpening& scene : scenes) {
        bench.add(openingRow(scene, peers));
    }
}

const Case kOpening("open", "opening the packs on one thread, until ready to mesh a scene", benchOpening);

} // namespace
} // namespace bakestone::bench
