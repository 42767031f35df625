#include "cli/console.hpp"

#include "core/text.hpp"

#include <fmt/format.h>

#include <cstdio>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#else
#include <unistd.h>
#endif

namespace bakestone::cli {
namespace {

bool isTerminal(std::FILE* stream) {
#ifdef _WIN32
    return _isatty(_fileno(stream)) != 0;
#else
    return isatty(fileno(stream)) != 0;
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

Result<void> printBytes(std::span<const std::byte> bytes) {
    if (isTerminal(stdout)) {
        return fail("standard output", "it is a terminal, so send it to a file or a program");
    }
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    std::fwrite(bytes.data(), 1, bytes.size(), stdout);
    std::fflush(stdout);
    return {};
}

void printFault(const Diagnostic& fault) {
    endActivity();
    fmt::print(stderr, "{}\n", fault.toString());
}

void printNote(std::string_view line) {
    if (isTerminal(stderr)) {
        endActivity();
        fmt::print(stderr, "{}\n", printable(line));
    }
}

void showActivity(std::string_view activity) {
    if (isTerminal(stderr)) {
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
