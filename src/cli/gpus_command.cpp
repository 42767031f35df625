#include "cli/commands.hpp"
#include "cli/console.hpp"

#include <fmt/format.h>

namespace bakestone::cli {

ExitCode runGpus(const Options& options) {
    const std::vector<gl::Driver> drivers = HeadlessContext::gpus(options.headless.api);
    if (drivers.empty()) {
        // Its failure says what was tried.
        const Result<HeadlessContext> context = HeadlessContext::create(options.headless);
        return failWith(context ? Diagnostic{.message = "no driver can be listed"} : context.error());
    }
    for (std::size_t place = 0; place < drivers.size(); ++place) {
        printResult(fmt::format("{}  {}{}", place, drivers[place].toString(),
                                drivers[place].software ? " (software)" : ""));
    }
    return ExitCode::Done;
}

} // namespace bakestone::cli
