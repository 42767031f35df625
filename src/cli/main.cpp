#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/memory_cap.hpp"
#include "cli/output_guard.hpp"
#include "core/files.hpp"

#include <bakestone/core/executor.hpp>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>

namespace bakestone::cli {
namespace {

/// They are inputs even to a subject that has no use for them.
void noteNamedFiles(const Posing& posing) {
    for (const auto& file : {posing.texture, posing.cape}) {
        if (file) {
            noteRead(*file);
        }
    }
    for (const std::filesystem::path& file : posing.animationFiles) {
        noteRead(file);
    }
    for (const Posing::Picture& picture : posing.pictures) {
        noteRead(picture.file);
    }
}

Result<void> checkOutputs(const Options& options) {
    if (options.command == Command::Icons) {
        return checkWritableFolder(options.output).and_then([&] {
            return options.sheet ? checkWritable(*options.sheet) : Result<void>();
        });
    }
    if (options.command != Command::Render && options.command != Command::Export) {
        return {};
    }
    return options.output == "-" ? checkOutputTakesBytes() : checkWritable(options.output);
}

ExitCode run(Options options) {
    const OutputGuard guard;
    noteNamedFiles(options.stage.posing);
    if (const Result<void> writable = checkOutputs(options); !writable) {
        return failWith(writable.error());
    }
    ThreadPool pool = options.threads ? ThreadPool(*options.threads - 1) : ThreadPool();
    options.stage.assets.executor = &pool;
    options.stage.sprites = SpriteChoice::Used;
    if (const std::optional<std::uint64_t> cap = memoryCap()) {
        // Most of a small cap goes to the driver's libraries.
        options.stage.pieceBytes = std::min(options.stage.pieceBytes, *cap / 10);
    }
    switch (options.command) {
    case Command::Render: return runRender(options);
    case Command::Icons: return runIcons(options);
    case Command::Check: return runCheck(options);
    case Command::Info: return runInfo(options);
    case Command::Dump: return runDump(options);
    case Command::Export: return runExport(options);
    case Command::Gpus: return runGpus(options);
    case Command::View: break;
    }
    return ExitCode::BadUsage;
}

ExitCode parseAndRun(int argc, const char* const* argv) {
#ifndef _WIN32
    // libzip converts each entry's time, and with no TZ each conversion looks for the zone's file again.
    setenv("TZ", "UTC0", 0);
#endif
    prepareStreams();
    const ParsedOptions options = parseCommandLine(argc, argv);
    return finishOutput(options ? run(*options) : options.error());
}

} // namespace
} // namespace bakestone::cli

int main(int argc, char** argv) {
    try {
        bakestone::cli::prepareForMemoryCap();
        return static_cast<int>(bakestone::cli::parseAndRun(argc, argv));
    } catch (const std::bad_alloc&) {
        bakestone::cli::sayOutOfMemory();
        return static_cast<int>(bakestone::cli::ExitCode::BadInput);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "error: %s\n", error.what());
        return static_cast<int>(bakestone::cli::ExitCode::BadInput);
    }
}
