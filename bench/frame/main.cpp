#include "bench.hpp"
#include "core/text.hpp"
#include "frame/baseline.hpp"
#include "frame/machine.hpp"
#include "frame/peers.hpp"
#include "frame/process.hpp"
#include "frame/report.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <algorithm>

namespace bakestone::bench {
namespace {

struct Request {
    Settings settings;
    std::vector<std::string> cases; ///< None for all.
    bool peers = false;
    bool json = false;
};

void describeOptions(CLI::App& app, Request& request) {
    std::vector<std::string> names;
    std::string footer = "Cases:\n";
    for (const Case* each : Case::all()) {
        names.emplace_back(each->name);
        footer += fmt::format("  {:<10}{}\n", each->name, each->summary);
    }
    app.footer(footer);
    Settings& settings = request.settings;
    app.add_option("scenes,--scene", settings.scenes,
                   "Builds or regions to mesh, in place of the generated world")
        ->check(CLI::ExistingPath);
    app.add_option("--pack", settings.packs, "A pack above the built-in one; later packs win")
        ->allow_extra_args(false)
        ->check(CLI::ExistingPath);
    app.add_option("--icons-pack", settings.iconsPack, "The pack to draw the icons of, in place of those")
        ->check(CLI::ExistingPath);
    app.add_option("--case", request.cases, "Run only these cases")
        ->allow_extra_args(false)
        ->delimiter(',')
        ->check([names](const std::string& name) {
            return std::ranges::count(names, name) > 0 ? ""
                                                       : "there is no case " + name + didYouMean(name, names);
        });
    app.add_option("--baseline", settings.baselineFolder, "The build folder of 0.1.0, to time it too")
        ->check(CLI::ExistingDirectory);
    app.add_flag("--peers", request.peers, "Install the pinned npm peers and time them too");
    app.add_flag("--slow-peers", settings.slowPeers, "Also mesh with deepslate, which takes minutes");
    app.add_option("--peers-dir", settings.peersFolder, "Where to install them [the user's cache folder]");
    app.add_flag("--json", request.json, "Print JSON, and send the table to standard error");
}

void preparePeers(Request& request) {
    std::filesystem::path& folder = request.settings.peersFolder;
    if (!request.peers && !request.settings.slowPeers && folder.empty()) {
        return;
    }
    folder = folder.empty() ? defaultPeersFolder() : folder;
    if (folder.empty()) {
        throw std::runtime_error("there is no home folder to install the peers in; pass --peers-dir");
    }
    installPeers(folder);
}

/// The settings of each process that a case needs.
std::vector<Settings> runsOf(const Case& chosen, const Settings& settings) {
    return chosen.runs == Case::Runs::Once ? std::vector{settings} : settings.forEachScene();
}

/// False when the case failed.
bool runCase(const Case& chosen, const Settings& settings, std::vector<Row>& rows) {
    fmt::print(stderr, "{}: {}\n", chosen.name, chosen.summary);
    const std::optional<std::string> output = outputOfFork([&] {
        Bench bench(settings);
        chosen.body(bench);
        fmt::print("{}", toJson(bench.rows()));
    });
    if (!output) {
        fmt::print(stderr, "error: the case \"{}\" failed\n", chosen.name);
        return false;
    }
    std::vector<Row> added = parseRows(*output);
    compareWithBaseline(chosen.name, settings, added);
    rows.insert(rows.end(), added.begin(), added.end());
    return true;
}

int runBenchmark(Request request) {
    preparePeers(request);
    std::vector<Row> rows;
    bool allRan = true;
    for (const Case* each : Case::all()) {
        if (request.cases.empty() || std::count(request.cases.begin(), request.cases.end(), each->name) > 0) {
            for (const Settings& settings : runsOf(*each, request.settings)) {
                allRan &= runCase(*each, settings, rows);
            }
        }
    }
    fmt::print(request.json ? stderr : stdout, "{}\n\n{}", describeMachine(request.settings), toTable(rows));
    if (request.json) {
        fmt::print("{}", toJson(rows));
    }
    return allRan ? 0 : 1;
}

} // namespace
} // namespace bakestone::bench

int main(int argc, char** argv) try {
    CLI::App app("Times Bakestone beside its peers and plain baselines.", "bakestone-bench");
    bakestone::bench::Request request;
    describeOptions(app, request);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    return runBenchmark(std::move(request));
} catch (const std::exception& error) {
    fmt::print(stderr, "error: {}\n", error.what());
    return 1;
}
