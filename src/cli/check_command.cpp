#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/installed_game.hpp"
#include "stage/json_text.hpp"

#include <bakestone/block/pack_check.hpp>

#include <fmt/core.h>

namespace bakestone::cli {
namespace {

std::string faultAsJson(const Diagnostic& fault) {
    return fmt::format(R"({{"severity":"{}","file":{},"line":{},"message":{}}})",
                       fault.severity == Severity::Error ? "error" : "warning", jsonString(fault.file),
                       fault.line, jsonString(fault.message));
}

} // namespace

ExitCode runCheck(const Options& options) {
    showActivity("Checking " + options.subject);
    const auto checked = findPack(options.subject).and_then([&](const std::filesystem::path& pack) {
        return checkPack(pack, options.stage.packs, options.stage.assets.limits);
    });
    endActivity();
    // A pack that will not open is its own worst fault, so it is a result like the others.
    const std::vector<Diagnostic> faults = checked ? *checked : std::vector{checked.error()};
    if (!checked && options.json) {
        printFault(checked.error());
    }
    std::size_t errors = 0;
    for (const Diagnostic& fault : faults) {
        printResult(options.json ? faultAsJson(fault) : fault.toString());
        errors += fault.severity == Severity::Error ? 1 : 0;
    }
    if (!options.json) {
        const std::size_t warnings = faults.size() - errors;
        fmt::print(stderr, "{} error{}, {} warning{}\n", errors, errors == 1 ? "" : "s", warnings,
                   warnings == 1 ? "" : "s");
    }
    return errors > 0 ? ExitCode::BadInput : ExitCode::Done;
}

} // namespace bakestone::cli
