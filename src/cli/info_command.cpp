#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/text.hpp"
#include "stage/build_subject.hpp"
#include "stage/json_output.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace bakestone::cli {
namespace {

struct BuildCounts {
    std::uint64_t sections = 0;
    std::uint64_t blocks = 0;
    MeshCounts meshed;
    std::vector<std::string> unknown;
    CountsByName materials;
    CountsByName entities;
    CountsByName undrawn;
};

BuildCounts countsOf(const BuildSubject& build, const MeshCounts& meshed) {
    const BuildSurvey& survey = build.survey();
    BuildCounts counts{.sections = survey.sections.size(),
                       .blocks = survey.blocks,
                       .meshed = meshed,
                       .materials = countBlocks(survey.cells, *build.assets().registry()),
                       .entities = survey.entities,
                       .undrawn = build.missing().undrawn};
    for (const auto& block : build.missing().unknown) {
        counts.unknown.push_back(block.first);
    }
    for (const auto& [id, count] : meshed.undrawn) {
        counts.undrawn[id] += count;
    }
    return counts;
}

void printInfoAsJson(const Build& build, const BuildCounts& counts) {
    printResult(jsonLine({{"format", build.format},
                          {"origin", {build.origin.x, build.origin.y, build.origin.z}},
                          {"size", {build.size.x, build.size.y, build.size.z}},
                          {"blocks", counts.blocks},
                          {"sections", counts.sections},
                          {"quads", counts.meshed.quads},
                          {"materials", counts.materials},
                          {"entities", counts.entities},
                          {"unknown", counts.unknown},
                          {"undrawn", counts.undrawn},
                          {"mesh_ms", std::round(counts.meshed.meshSeconds * 1e6) / 1e3}}));
}

/// The commonest first.
void printCounts(std::string_view heading, std::uint64_t total, const CountsByName& counts) {
    printResult(fmt::format("{:<10}{}", heading, total));
    std::vector<std::pair<std::string, std::uint64_t>> rows(counts.begin(), counts.end());
    std::ranges::stable_sort(rows, std::greater(), [](const auto& row) { return row.second; });
    for (const auto& [id, count] : rows) {
        printResult(fmt::format("{:>9} {}", count, printable(id)));
    }
}

void printInfoAsText(const Build& build, const BuildCounts& counts) {
    printResult(fmt::format("format    {}", build.format));
    if (!build.dimension.empty()) {
        printResult(fmt::format("dimension {}", printable(build.dimension.str())));
    }
    printResult(fmt::format("origin    {}, {}, {}", build.origin.x, build.origin.y, build.origin.z));
    printResult(fmt::format("size      {} x {} x {}", build.size.x, build.size.y, build.size.z));
    printResult(fmt::format("blocks    {}", counts.blocks));
    printResult(fmt::format("sections  {}", counts.sections));
    printResult(fmt::format("quads     {}", counts.meshed.quads));
    printResult(fmt::format("meshing   {:.2f} ms", counts.meshed.meshSeconds * 1000.0));
    printResult(fmt::format("unknown   {}", counts.unknown.size()));
    printCounts("undrawn", counts.undrawn.size(), counts.undrawn);
    printCounts("entities", totalOf(counts.entities), counts.entities);
    printCounts("materials", counts.materials.size(), counts.materials);
}

} // namespace

ExitCode runInfo(const Options& options) {
    showActivity("Opening " + options.subject);
    if (options.subject.starts_with("entity:")) {
        return runMobInfo(options);
    }
    const Result<Assets> assets = Stage(options.stage).assets();
    if (!assets) {
        return failWith(assets.error());
    }
    const auto build = BuildSubject::open(options.subject, options.subject, *assets, options.stage);
    const Result<MeshCounts> meshed = build ? (*build)->count() : fail(build.error());
    if (!meshed) {
        return FaultPrinter().failAfter(assets->diagnostics(), meshed.error());
    }
    FaultPrinter().printNew(assets->diagnostics());
    (options.json ? printInfoAsJson : printInfoAsText)((*build)->facts(), countsOf(**build, *meshed));
    return ExitCode::Done;
}

} // namespace bakestone::cli
