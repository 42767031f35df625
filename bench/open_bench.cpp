#include "bench.hpp"
#include "frame/peers.hpp"
#include "frame/process.hpp"
#include "scene.hpp"

#include <bakestone/core/executor.hpp>
#include <bakestone/terrain/section_mesher.hpp>

#include <fmt/core.h>

#include <algorithm>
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

/// Of the atlas with its mipmaps, and of the quads of each state.
std::uint64_t hashOfOpened(const Settings& settings, std::span<const std::string> states) {
    const Assets assets = Assets::load({settings.packs.begin(), settings.packs.end()}).value();
    Hash hash;
    for (const Image& level : assets.atlas().texture().levels()) {
        hash.add(level.pixels());
    }
    for (const std::string& state : states) {
        for (const BakedBlock::Part& part : assets.block(assets.state(state).value()).parts) {
            for (const BakedBlock::Variant& variant : part.variants) {
                for (const BakedQuad& quad : variant.model->allQuads()) {
                    hash.add<QuadVertices>({&quad.vertices, 1});
                }
            }
        }
    }
    return hash.value();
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

Row openingRow(const Settings& settings) {
    // Elsewhere, so that this process stays as cold as a peer's.
    std::istringstream lines(outputOfFork([&] { printSceneStates(settings); }).value());
    std::string scene;
    std::getline(lines, scene);
    std::vector<std::string> states;
    for (std::string state; std::getline(lines, state);) {
        states.push_back(state);
    }
    const Cost cost = leastCostInForks(kOpenings, [&] { return openForStates(settings, states); });
    const std::string hash = outputOfFork([&] { fmt::print("{}", hashOfOpened(settings, states)); }).value();
    return {.work = "open the pack for " + scene,
            .unit = "ms",
            .ours = cost.seconds * 1e3,
            .peakMegabytes = cost.megabytes,
            .hash = std::stoull(hash)};
}

void benchOpening(Bench& bench) {
    // A peer bakes nothing until it meshes, so its time is the same for every scene.
    std::vector<Rival> peers;
    if (!bench.settings().peersFolder.empty()) {
        peers = {openingPeer(bench, "deepslate"), openingPeer(bench, "nucleation")};
        std::ranges::sort(peers, {}, &Rival::value);
    }
    for (const Settings& settings : bench.settings().forEachScene()) {
        Row row = openingRow(settings);
        row.rivals = peers;
        bench.add(std::move(row));
        peers.resize(std::min<std::size_t>(peers.size(), 1)); // The slower is shown once.
    }
}

const Case kOpening("open", "opening the packs on one thread, until ready to mesh a scene", benchOpening);

} // namespace
} // namespace bakestone::bench
