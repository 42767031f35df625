#include "cli/console.hpp"

#include "core/text.hpp"

#include <fmt/format.h>

#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace bakestone::cli {
namespace {

bool errorsGoToTerminal() {
#ifdef _WIN32
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(STDERR_FILENO) != 0;
#endif
}

/// Short of the narrowest usual terminal, so that the line never wraps and can be written over.
constexpr std::size_t kActivityWidth = 78;

} // namespace

void printResult(std::string_view line) {
    endActivity();
    fmt::print("{}\n", line);
    std::fflush(stdout);
}

void printFault(const Diagnostic& fault) {
    endActivity();
    fmt::print(stderr, "{}\n", fault.toString());
}

void printNote(std::string_view line) {
    if (errorsGoToTerminal()) {
        endActivity();
        fmt::print(stderr, "{}\n", printable(line));
    }
}

void showActivity(std::string_view activity) {
    if (errorsGoToTerminal()) {
        fmt::print(stderr, "\r{0:<{1}.{1}}\r", printable(activity), kActivityWidth);
    }
}

void endActivity() {
    showActivity("");
}

ExitCode failWith(const Diagnostic& fault) {
    printFault(fault);
    return ExitCode::BadInput;
}

void FaultPrinter::printNew(const Diagnostics& diagnostics) {
    for (const Diagnostic& fault : diagnostics.list()) {
        const std::size_t before = printed_.size();
        printed_.add(fault);
        if (printed_.size() > before) {
            printFault(fault);
        }
    }
}

ProgressBar::ProgressBar(std::string label, std::size_t total)
    : label_(std::move(label)), total_(total), visible_(total > 1) {}

ProgressBar::~ProgressBar() {
    if (visible_) {
        endActivity();
    }
}

void ProgressBar::show(std::size_t done) const {
    constexpr std::size_t kWidth = 30;
    if (visible_) {
        showActivity(fmt::format("{} [{:<{}}] {}/{}", label_, std::string(done * kWidth / total_, '#'),
                                 kWidth, done, total_));
    }
}

} // namespace bakestone::cli
