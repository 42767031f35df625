#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/installed_game.hpp"
#include "stage/json_output.hpp"
#include "stage/whole_pack_check.hpp"

#include <fmt/format.h>

namespace bakestone::cli {
namespace {

std::string faultAsJson(const Diagnostic& fault) {
    return jsonLine({{"severity", fault.severity == Severity::Error ? "error" : "warning"},
                     {"file", fault.file},
                     {"line", fault.line},
                     {"message", fault.message}});
}

} // namespace

ExitCode runCheck(const Options& options) {
    showActivity("Checking " + options.subject);
    const auto checked = findPack(options.subject).and_then([&](const std::filesystem::path& pack) {
        return checkWholePack(pack, options.stage.packs, options.stage.assets.limits);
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
        printMessage(fmt::format("{} error{}, {} warning{}", errors, errors == 1 ? "" : "s", warnings,
                                 warnings == 1 ? "" : "s"));
    }
    return errors > 0 ? ExitCode::BadInput : ExitCode::Done;
}

} // namespace bakestone::cli
