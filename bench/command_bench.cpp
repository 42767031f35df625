// The `bakestone` command, as a user runs it: the whole process, on all its threads.

#include "bench.hpp"
#include "core/files.hpp"
#include "frame/process.hpp"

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

const Case kRenderCommand("render", "a process that draws one item", benchRenderCommand);
const Case kBuildCommand("build", "a process that draws a build, with its entities and without",
                         benchBuildCommand, Case::Runs::ForEachScene);
const Case kIconsCommand("icons", "a process that draws every item, block and mob", benchIconsCommand);

} // namespace
} // namespace bakestone::bench
