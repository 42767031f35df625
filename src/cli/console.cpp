#include "cli/console.hpp"

#include <fmt/core.h>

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

/// Returns to the start of the line and clears it, in case a progress bar is there.
const char* wipeLine() {
    return errorsGoToTerminal() ? "\r\x1b[K" : "";
}

} // namespace

void printResult(std::string_view line) {
    fmt::print("{}\n", line);
    std::fflush(stdout);
}

void printFault(const Diagnostic& fault) {
    fmt::print(stderr, "{}{}\n", wipeLine(), fault.toString());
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
    : label_(std::move(label)), total_(total), visible_(total > 1 && errorsGoToTerminal()) {}

ProgressBar::~ProgressBar() {
    if (visible_) {
        std::fputs(wipeLine(), stderr);
    }
}

void ProgressBar::show(std::size_t done) const {
    constexpr std::size_t kWidth = 30;
    if (visible_) {
        fmt::print(stderr, "\r{} [{:<{}}] {}/{}", label_, std::string(done * kWidth / total_, '#'), kWidth,
                   done, total_);
    }
}

} // namespace bakestone::cli
