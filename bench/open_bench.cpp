#include "bench.hpp"
#include "frame/peers.hpp"
#include "scene.hpp"

#include <bakestone/core/executor.hpp>

#include <algorithm>

namespace bakestone::bench {
namespace {

/// Ready means that the atlas is built and every state of the scene is baked.
void openForScene(const Settings& settings, const AssetsOptions& options, std::span<const StateId> states) {
    const Assets assets = Assets::load({settings.packs.begin(), settings.packs.end()}, options).value();
    std::ignore = assets.atlas();
    for (const StateId state : states) {
        std::ignore = assets.block(state);
    }
}

void benchOpening(Bench& bench) {
    const Settings& settings = bench.settings();
    const Assets builtIn = Assets::load().value();
    const Scene scene = loadScene(settings, builtIn);
    const std::vector<StateId> states = scene.world.states();

    ThreadPool noWorkers(0);
    const AssetsOptions options{.registry = builtIn.registry(), .executor = &noWorkers};
    const double seconds = bestSeconds([&] { openForScene(settings, options, states); });

    Row row{.work = "open the pack for " + scene.name, .unit = "ms", .ours = seconds * 1e3};
    for (const std::string peer : {"deepslate", "nucleation"}) {
        if (const std::optional<PeerFigures> figures = bench.runPeer(peer, peerPackArguments(settings))) {
            row.rivals.push_back({.name = peer,
                                  .value = figures->at("openSeconds") * 1e3,
                                  .peakMegabytes = figures->at("peakMegabytes"),
                                  .target = 4.0});
        }
    }
    bench.add(row);
}

const Case kOpening("open", "opening the packs on one thread, until ready to mesh a scene", benchOpening,
                    Case::Runs::ForEachScene);

} // namespace
} // namespace bakestone::bench
