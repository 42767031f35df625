#include "bench.hpp"
#include "cube_meshers.hpp"
#include "frame/peers.hpp"
#include "frame/process.hpp"
#include "output_hashes.hpp"
#include "scene.hpp"

#include <bakestone/core/executor.hpp>
#include <bakestone/terrain/section_mesher.hpp>

#include <nlohmann/json.hpp>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>

namespace bakestone::bench {
namespace {

/// For the repeated runs on one thread. bench/peers/driver.mjs gives a peer as long.
constexpr double kMeshingSeconds = 8.0;

/// Meshes every section into new memory, as a `Terrain` does, and keeps every mesh.
class SceneMeshes {
public:
    SceneMeshes(const Assets& assets, const WorldSnapshot& snapshot)
        : snapshot_(snapshot), meshes_(snapshot.sections().size()),
          meshers_{SectionMesher(assets), SectionMesher(assets)} {}

    /// On the caller's thread, and with 2 on a worker too.
    void remake(std::size_t threads) {
        std::atomic<std::size_t> next = 0;
        parallelFor(pool_, threads, [&](std::size_t thread) {
            for (std::size_t i = next++; i < meshes_.size(); i = next++) {
                meshes_[i] = {};
                meshers_[thread].mesh(snapshot_, snapshot_.sections()[i], meshes_[i]);
            }
        });
    }

    [[nodiscard]] double microsecondsASection(double seconds) const {
        return seconds * 1e6 / static_cast<double>(meshes_.size());
    }

    void expand() const {
        for (const SectionMesh& mesh : meshes_) {
            std::ignore = mesh.quads.expand();
        }
    }

    /// With their palettes, and the cells that sort the translucent ones.
    [[nodiscard]] double bytesAQuad() const {
        std::size_t bytes = 0;
        std::size_t quads = 0;
        for (const SectionMesh& mesh : meshes_) {
            bytes += mesh.quads.bytes() + std::span(mesh.translucentCells).size_bytes();
            quads += mesh.quads.size();
        }
        return static_cast<double>(bytes) / static_cast<double>(std::max<std::size_t>(quads, 1));
    }

    /// A row for the latest meshes.
    [[nodiscard]] Row describe(std::string work, double seconds) const {
        std::size_t quads = 0;
        for (const SectionMesh& mesh : meshes_) {
            quads += mesh.quads.size();
        }
        return {.work = std::move(work),
                .unit = "us a section",
                .ours = microsecondsASection(seconds),
                .quads = quads,
                .peakMegabytes = peakMegabytes(),
                .hash = hashOfMeshes(meshes_)};
    }

private:
    const WorldSnapshot& snapshot_;
    std::vector<SectionMesh> meshes_;
    std::array<SectionMesher, 2> meshers_;
    ThreadPool pool_{1};
};

std::vector<Rival> meshPeers(const Bench& bench, const Scene& scene, const Assets& assets) {
    const Settings& settings = bench.settings();
    if (settings.peersFolder.empty()) {
        return {};
    }
    const std::filesystem::path file = settings.peersFolder / ("scene-" + std::to_string(getpid()) + ".bin");
    writePeerScene(file, scene.world, *assets.registry());
    std::vector<std::string> arguments = peerPackArguments(settings);
    arguments.push_back("--scene=" + file.string());

    std::vector<std::string> peers = {"nucleation", "prismarine-viewer"};
    if (settings.slowPeers) {
        peers.emplace_back("deepslate");
    }
    const auto sections = static_cast<double>(scene.world.sections().size());
    std::vector<Rival> rivals;
    for (const std::string& peer : peers) {
        const PeerFigures figures = bench.runPeer(peer, arguments).value();
        rivals.push_back({.name = peer,
                          .value = figures.at("meshSeconds") * 1e6 / sections,
                          .quads = static_cast<std::size_t>(figures.at("quads")),
                          .peakMegabytes = figures.at("peakMegabytes")});
    }
    std::filesystem::remove(file);
    return rivals;
}

/// The `mesh_ms` of `info`, for each of its sections.
double firstPassOf(const std::filesystem::path& program, const Settings& settings) {
    std::vector<std::string> command = {program.string(), "info", "--json", settings.scenes.front().string()};
    for (const std::filesystem::path& pack : settings.packs) {
        command.insert(command.end(), {"--pack", pack.string()});
    }
    const nlohmann::json info = nlohmann::json::parse(outputOfProgram(command).value());
    return info.at("mesh_ms").get<double>() * 1e3 / info.at("sections").get<double>();
}

/// The median of five new processes, in turns with as many of 0.1.0.
Row firstPassRow(const Settings& settings) {
    std::array<double, 5> ours{};
    std::array<double, 5> theirs{};
    for (std::size_t turn = 0; turn < ours.size(); ++turn) {
        ours[turn] = firstPassOf(BAKESTONE_COMMAND, settings);
        theirs[turn] = settings.baselineFolder.empty()
                           ? 0.0
                           : firstPassOf(settings.baselineFolder / "bakestone", settings);
    }
    std::ranges::sort(ours);
    std::ranges::sort(theirs);
    Row row{.work = "the first pass of `info`, on every thread", .unit = "us a section", .ours = ours[2]};
    if (!settings.baselineFolder.empty()) {
        row.rivals = {{.name = std::string(kBaselineName), .value = theirs[2], .target = 2.0}};
    }
    return row;
}

void benchMeshing(Bench& bench) {
    const Assets assets = bench.loadAssets();
    const Scene scene = loadScene(bench.settings(), assets);
    const WorldSnapshot snapshot(assets, scene.world, scene.world.bounds());

    // First, since a process must have no other thread when it starts one of theirs.
    const std::vector<Rival> peers = meshPeers(bench, scene, assets);
    const std::optional<Row> info =
        bench.settings().scenes.empty() ? std::nullopt : std::optional(firstPassRow(bench.settings()));

    SceneMeshes meshes(assets, snapshot);
    const auto onOne = [&] { meshes.remake(1); };
    const auto onTwo = [&] { meshes.remake(2); };
    const double firstPass = meshes.microsecondsASection(secondsOf(onOne));
    Row single = meshes.describe("mesh " + scene.name, bestSeconds(onOne, kMeshingSeconds));
    single.rivals = peers;
    single.baselineTarget = 1.4;
    // Two threads need both cores to themselves for a whole run, which a shared machine may take long to
    // allow.
    const std::vector<double> wallSeconds = bestSecondsInTurns({onOne, onTwo}, 12.0, Clock::Wall);
    Row pair = meshes.describe("the same on two threads", wallSeconds[1]);
    pair.rivals = {{.name = "one thread",
                    .value = meshes.microsecondsASection(wallSeconds[0]),
                    .quads = single.quads,
                    .target = 1.7}};
    if (pair.hash != single.hash) {
        throw std::runtime_error("two threads made other meshes than one did");
    }
    // Last, so that their memory is in no peak of ours.
    std::ranges::move(timeCubeMeshers(assets, scene.world), std::back_inserter(single.rivals));
    bench.add(single);
    bench.add({.work = "its first pass",
               .unit = "us a section",
               .ours = firstPass,
               .peakMegabytes = single.peakMegabytes});
    bench.add(pair);
    bench.add({.work = "writing its quads out as plain vertices",
               .unit = "us a section",
               .ours = meshes.microsecondsASection(bestSeconds([&] { meshes.expand(); })),
               .peakMegabytes = single.peakMegabytes});
    if (info) {
        bench.add(*info);
    }
    bench.add({.work = "its meshes",
               .unit = "bytes a quad",
               .ours = meshes.bytesAQuad(),
               .peakMegabytes = single.peakMegabytes,
               .rivals = {limitOf(13.0)}});
}

const Case kMeshing("mesh", "a scene's sections, on one thread and on two", benchMeshing,
                    Case::Runs::ForEachScene);

} // namespace
} // namespace bakestone::bench
