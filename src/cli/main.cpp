#include "cli/commands.hpp"
#include "cli/console.hpp"

#include <bakestone/core/executor.hpp>

#include <cstdio>
#include <exception>
#include <new>

namespace bakestone::cli {
namespace {

ExitCode run(Options options) {
    ThreadPool pool = options.threads ? ThreadPool(*options.threads - 1) : ThreadPool();
    options.stage.assets.executor = &pool;
    switch (options.command) {
    case Command::Render: return runRender(options);
    case Command::Icons: return runIcons(options);
    case Command::Check: return runCheck(options);
    case Command::Info: return runInfo(options);
    case Command::Dump: return runDump(options);
    case Command::Export: return runExport(options);
    case Command::View: break;
    }
    return ExitCode::BadUsage;
}

ExitCode parseAndRun(int argc, const char* const* argv) {
    const ParsedOptions options = parseCommandLine(argc, argv);
    const ExitCode code = options ? run(*options) : options.error();
    endActivity();
    return std::ferror(stdout) != 0 ? failWith({.file = "standard output", .message = "cannot be written"})
                                    : code;
}

} // namespace
} // namespace bakestone::cli

int main(int argc, char** argv) {
    try {
        return static_cast<int>(bakestone::cli::parseAndRun(argc, argv));
    } catch (const std::bad_alloc&) {
        std::fputs("error: there is not enough memory for this input\n", stderr);
        return static_cast<int>(bakestone::cli::ExitCode::BadInput);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "error: %s\n", error.what());
        return static_cast<int>(bakestone::cli::ExitCode::BadInput);
    }
}
