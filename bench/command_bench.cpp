// The `bakestone` command, as a user runs it: the whole process, on all its threads.

#include "bench.hpp"
#include "core/files.hpp"
#include "frame/process.hpp"
#include "tiled_world.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

namespace bakestone::bench {
namespace {

namespace fs = std::filesystem;

/// A new folder for what a command writes, removed with all that it holds.
class OutputFolder {
public:
    OutputFolder() {
        std::string name = (fs::temp_directory_path() / "bakestone-bench-XXXXXX").string();
        if (mkdtemp(name.data()) == nullptr) {
            throw std::runtime_error("cannot make a temporary folder");
        }
        path_ = name;
    }
    OutputFolder(const OutputFolder&) = delete;
    OutputFolder& operator=(const OutputFolder&) = delete;
    ~OutputFolder() {
        std::error_code ignored;
        fs::remove_all(path_, ignored);
    }

    [[nodiscard]] const fs::path& path() const { return path_; }

    /// Sorted.
    [[nodiscard]] std::vector<fs::path> files() const {
        std::vector<fs::path> found;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path_)) {
            if (entry.is_regular_file()) {
                found.push_back(entry.path());
            }
        }
        std::ranges::sort(found);
        return found;
    }

    [[nodiscard]] std::uint64_t hash() const {
        Hash hash;
        for (const fs::path& file : files()) {
            hash.add<std::byte>(readFile(file).value());
        }
        return hash.value();
    }

private:
    fs::path path_;
};

Cost costOfCommand(std::vector<std::string> arguments, std::span<const fs::path> packs) {
    arguments.insert(arguments.begin(), BAKESTONE_COMMAND);
    for (const fs::path& pack : packs) {
        arguments.insert(arguments.end(), {"--pack", pack.string()});
    }
    return costOfProgram(arguments);
}

void benchRenderCommand(Bench& bench) {
    const OutputFolder folder;
    const Cost cost = leastCostInForks(5, [&] {
        return costOfCommand({"render", "item:stone", "-o", (folder.path() / "stone.png").string()},
                             bench.settings().packs);
    });
    bench.add({.work = "`render item:stone`, the whole process",
               .unit = "ms",
               .ours = cost.seconds * 1e3,
               .peakMegabytes = cost.megabytes,
               .hash = folder.hash()});
}

/// Block entities are in both, so this is the price of a build's frames, stands and mobs.
void benchBuildCommand(Bench& bench) {
    const Settings& settings = bench.settings();
    if (settings.scenes.empty()) {
        return;
    }
    const OutputFolder folder;
    const std::string scene = settings.scenes.front().string();
    const std::string picture = (folder.path() / "build.png").string();
    Cost whole = kEndlessCost;
    Cost bare = kEndlessCost;
    for (int turn = 0; turn < 3; ++turn) {
        whole = leastOf(whole, costOfCommand({"render", scene, "-o", picture}, settings.packs));
        bare =
            leastOf(bare, costOfCommand({"render", scene, "-o", picture, "--no-entities"}, settings.packs));
    }
    bench.add({.work = fmt::format("`render {}`", displayName(settings.scenes.front().filename())),
               .unit = "times `--no-entities`",
               .ours = whole.seconds / bare.seconds,
               .peakMegabytes = whole.megabytes,
               .rivals = {limitOf(1.5)}});
}

void benchIconsCommand(Bench& bench) {
    const Settings& settings = bench.settings();
    const std::vector<fs::path> packs =
        settings.iconsPack.empty() ? settings.packs : std::vector{settings.iconsPack};
    const OutputFolder folder;
    const Cost cost = costOfCommand({"icons", "-o", folder.path().string()}, packs);
    bench.add(
        {.work = fmt::format("`icons`, all {} of {}", folder.files().size(),
                             packs.empty() ? "the built-in pack" : displayName(packs.back().filename())),
         .unit = "s",
         .ours = cost.seconds,
         .peakMegabytes = cost.megabytes,
         .hash = folder.hash()});
}

/// The CPU time of all its threads, the driver's included, and its peak memory.
Cost cpuCostOfRender(const fs::path& program, const fs::path& world, std::span<const fs::path> packs) {
    std::vector<std::string> command = {program.string(), "render", world.string(), "-o",
                                        (world / "a.png").string()};
    for (const fs::path& pack : packs) {
        command.insert(command.end(), {"--pack", pack.string()});
    }
    return leastCostInForks(1, [&] {
        if (!outputOfProgram(command)) {
            throw std::runtime_error(program.string() + " failed");
        }
        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        const auto secondsIn = [](const timeval& time) {
            return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
        };
        return Cost{secondsIn(usage.ru_utime) + secondsIn(usage.ru_stime), peakMegabytesOf(usage)};
    });
}

Cost medianCostOf(std::vector<Cost> costs) {
    std::ranges::sort(costs, {}, &Cost::seconds);
    return {costs[costs.size() / 2].seconds, std::ranges::max(costs, {}, &Cost::megabytes).megabytes};
}

void benchWorldCommand(Bench& bench) {
    const Settings& settings = bench.settings();
    const auto scene =
        std::ranges::find_if(settings.scenes, [](const fs::path& file) { return !TiledWorld(file).empty(); });
    if (scene == settings.scenes.end()) {
        return;
    }
    const TiledWorld tiles(*scene);
    const OutputFolder world;
    const auto addMemory = [&](const std::string& work, const Cost& cost, double limit) {
        bench.add({.work = work + ", memory",
                   .unit = "MB",
                   .ours = cost.megabytes,
                   .peakMegabytes = cost.megabytes,
                   .rivals = {limitOf(limit)}});
    };

    tiles.write(world.path(), 1);
    std::vector<Cost> ours;
    std::vector<Cost> theirs;
    for (int turn = 0; turn < 3; ++turn) {
        ours.push_back(cpuCostOfRender(BAKESTONE_COMMAND, world.path(), settings.packs));
        if (!settings.baselineFolder.empty()) {
            theirs.push_back(
                cpuCostOfRender(settings.baselineFolder / "bakestone", world.path(), settings.packs));
        }
    }
    const Cost one = medianCostOf(ours);
    Row row{.work = "`render` of one full region",
            .unit = "s of CPU",
            .ours = one.seconds,
            .peakMegabytes = one.megabytes};
    if (!theirs.empty()) {
        const Cost old = medianCostOf(theirs);
        row.rivals = {{.name = std::string(kBaselineName),
                       .value = old.seconds,
                       .peakMegabytes = old.megabytes,
                       .target = 1.67}};
    }
    bench.add(row);
    addMemory(row.work, one, 450.0);

    for (const std::size_t side : {3U, 6U}) {
        tiles.write(world.path(), side);
        const Cost cost = cpuCostOfRender(BAKESTONE_COMMAND, world.path(), settings.packs);
        const std::string work = fmt::format("`render` of {} regions", side * side);
        bench.add({.work = work,
                   .unit = "times one region's CPU, for each",
                   .ours = cost.seconds / static_cast<double>(side * side) / one.seconds,
                   .peakMegabytes = cost.megabytes,
                   .rivals = {limitOf(1.2)}});
        addMemory(work, cost, 700.0);
    }
}

const Case kRenderCommand("render", "a process that draws one item", benchRenderCommand);
const Case kBuildCommand("build", "a process that draws a build, with its entities and without",
                         benchBuildCommand, Case::Runs::ForEachScene);
const Case
    kWorldCommand("world",
                  "a process that draws 1, 9 and 36 regions, tiled from the first region among the scenes",
                  benchWorldCommand);
const Case kIconsCommand("icons", "a process that draws every item, block and mob", benchIconsCommand);

} // namespace
} // namespace bakestone::bench
