#pragma once

#include "cli/options.hpp"

namespace bakestone::cli {

// `options.stage.assets.executor` is set for each of them.

[[nodiscard]] ExitCode runRender(const Options& options);
[[nodiscard]] ExitCode runIcons(const Options& options);
[[nodiscard]] ExitCode runCheck(const Options& options);
[[nodiscard]] ExitCode runInfo(const Options& options);
[[nodiscard]] ExitCode runDump(const Options& options);
[[nodiscard]] ExitCode runExport(const Options& options);
[[nodiscard]] ExitCode runGpus(const Options& options);
/// `info`, for a subject that is a mob.
[[nodiscard]] ExitCode runMobInfo(const Options& options);

} // namespace bakestone::cli
