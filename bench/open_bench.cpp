#include "bench.hpp"
#include "frame/peers.hpp"
#include "frame/process.hpp"
#include "scene.hpp"

#include <bakestone/core/executor.hpp>
#include <bakestone/terrain/section_mesher.hpp>

#include <fmt/core.h>

#include <sstream>

namespace bakestone::bench {
namespace {

/// Each side opens the packs once in each of this many new processes, and its best counts.
constexpr int kOpenings = 3;

/// A line with the name of the scene that has the most states, then a line for each state.
void printMostVariedScene(const Settings& settings) {
    const Assets assets = Assets::load().value();
    Scene chosen = loadScene(settings, assets);
    for (std::size_t i = 1; i < settings.scenes.size(); ++i) {
        Scene other = loadScene({.scenes = {settings.scenes[i]}}, assets);
        if (other.world.states().size() > chosen.world.states().size()) {
            chosen = std::move(other);
        }
    }
    fmt::print("{}\n", chosen.name);
    for (const StateId state : chosen.world.states()) {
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

Rival openingPeer(const Bench& bench, const std::string& peer) {
    PeerFigures best;
    for (int i = 0; i < kOpenings; ++i) {
        const PeerFigures figures = bench.runPeer(peer, peerPackArguments(bench.settings())).value();
        best = i == 0 || figures.at("openSeconds") < best.at("openSeconds") ? figures : best;
    }
    return {.name = peer,
            .value = best.at("openSeconds") * 1e3,
            .peakMegabytes = best.at("peakMegabytes"),
            .target = 4.0};
}

void benchOpening(Bench& bench) {
    const Settings& settings = bench.settings();
    // Elsewhere, so that this process stays as cold as a peer's.
    std::istringstream lines(outputOfFork([&] { printMostVariedScene(settings); }).value());
    std::string scene;
    std::getline(lines, scene);
    std::vector<std::string> states;
    for (std::string state; std::getline(lines, state);) {
        states.push_back(state);
    }

    const Cost cost = leastCostInForks(kOpenings, [&] { return openForStates(settings, states); });
    Row row{.work = fmt::format("open the pack for {}", scene),
            .unit = "ms",
            .ours = cost.seconds * 1e3,
            .peakMegabytes = cost.megabytes};
    if (!settings.peersFolder.empty()) {
        row.rivals = {openingPeer(bench, "deepslate"), openingPeer(bench, "nucleation")};
    }
    bench.add(row);
}

const Case kOpening("open", "opening the packs on one thread, until ready to mesh a scene", benchOpening);

} // namespace
} // namespace bakestone::bench
