#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "stage/json_output.hpp"
#include "stage/staged_build.hpp"

#include <bakestone/terrain/terrain.hpp>

#include <fmt/format.h>

#include <cmath>

namespace bakestone::cli {
namespace {

void printInfoAsJson(const Build& build, const TerrainStats& meshed, const MissingBlocks& missing) {
    std::vector<std::string> names;
    names.reserve(missing.unknown.size());
    for (const auto& block : missing.unknown) {
        names.push_back(block.first);
    }
    printResult(jsonLine({{"format", build.format},
                          {"origin", {build.origin.x, build.origin.y, build.origin.z}},
                          {"size", {build.size.x, build.size.y, build.size.z}},
                          {"blocks", build.blocks},
                          {"sections", build.sections},
                          {"quads", meshed.quads},
                          {"unknown", names},
                          {"undrawn", missing.undrawn},
                          {"mesh_ms", std::round(meshed.meshSeconds * 1e6) / 1e3}}));
}

void printInfoAsText(const Build& build, const TerrainStats& meshed, const MissingBlocks& missing) {
    printResult(fmt::format("format    {}", build.format));
    if (!build.dimension.empty()) {
        printResult(fmt::format("dimension {}", build.dimension.str()));
    }
    printResult(fmt::format("origin    {}, {}, {}", build.origin.x, build.origin.y, build.origin.z));
    printResult(fmt::format("size      {} x {} x {}", build.size.x, build.size.y, build.size.z));
    printResult(fmt::format("blocks    {}", build.blocks));
    printResult(fmt::format("sections  {}", build.sections));
    printResult(fmt::format("quads     {}", meshed.quads));
    printResult(fmt::format("unknown   {}", missing.unknown.size()));
    printResult(fmt::format("undrawn   {}", missing.undrawn.size()));
    printResult(fmt::format("meshing   {:.2f} ms", meshed.meshSeconds * 1000.0));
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
    // This bakes every state too, which leaves the meshing alone to be timed.
    const Result<StagedBuild> staged = stageBuild(options.subject, *assets, options.stage);
    if (!staged) {
        return FaultPrinter().failAfter(assets->diagnostics(), staged.error());
    }
    showActivity("Meshing");
    const Build& build = staged->build;
    Terrain terrain(staged->assets, build.world,
                    {.viewDistance = 0, .executor = options.stage.assets.executor});
    terrain.load(build.world.bounds());

    if (const std::optional<Diagnostic> refusal = terrain.refusal()) {
        return FaultPrinter().failAfter(assets->diagnostics(),
                                        {.file = options.subject, .message = refusal->message});
    }
    FaultPrinter().printNew(assets->diagnostics());
    (options.json ? printInfoAsJson : printInfoAsText)(build, terrain.stats(), staged->missing);
    return ExitCode::Done;
}

} // namespace bakestone::cli
