#include "cli/console.hpp"

#include "core/text.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <cerrno>
#include <csignal>
#include <cstdio>

#ifdef _WIN32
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

/// The `errno` of the first write to standard output that failed.
int& outputError() {
    static int error = 0;
    return error;
}

/// Unlike `fmt::print`, it does not throw when nobody is listening.
void put(std::FILE* stream, std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stream);
    std::fflush(stream);
    if (stream == stdout && std::ferror(stream) != 0 && outputError() == 0) {
        outputError() = errno;
    }
}

} // namespace

void prepareStreams() {
#ifndef _WIN32
    // A write that fails says so; these would end the process in the middle of its work.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    // The next file to be opened would take a closed stream's number, and get its messages. Opened for
    // reading, the stand-in still fails every write.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) == -1) {
            open("/dev/null", O_RDONLY);
        }
    }
#endif
}

bool outputIsOpen() {
    return outputError() == 0;
}

ExitCode finishOutput(ExitCode code) {
    endActivity();
    put(stdout, "");
    if (outputIsOpen()) {
        return code;
    }
    // A reader that has all that it wants, as `head` has, needs no telling.
    return outputError() == EPIPE ? ExitCode::BadInput
                                  : failWith({.file = "standard output",
                                              .message = "cannot be written: " +
                                                         std::generic_category().message(outputError())});
}

void printResult(std::string_view line) {
    endActivity();
    put(stdout, fmt::format("{}\n", line));
}

Result<void> checkOutputTakesBytes() {
    return isTerminal(stdout) ? fail("standard output", "it is a terminal, so send it to a file or a program")
                              : Result<void>();
}

void printBytes(std::span<const std::byte> bytes) {
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    put(stdout, asText(bytes));
}

void printMessage(std::string_view line) {
    endActivity();
    put(stderr, fmt::format("{}\n", line));
}

void printFault(const Diagnostic& fault) {
    printMessage(fault.toString());
}

void printNote(std::string_view line) {
    if (isTerminal(stderr)) {
        printMessage(printable(line));
    }
}

void printAnswer(std::string_view line) {
    printMessage(printable(line));
}

void showActivity(std::string_view activity) {
    if (isTerminal(stderr)) {
        put(stderr, fmt::format("\r{0:<{1}.{1}}\r", printable(activity), kActivityWidth));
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
        printOnce(fault);
    }
}

ExitCode FaultPrinter::failAfter(const Diagnostics& diagnostics, const Diagnostic& failure) {
    for (const Diagnostic& fault : diagnostics.list()) {
        if (fault.message == failure.message && (fault.file.empty() || fault.file == failure.file)) {
            printed_.add(fault);
        }
        printOnce(fault);
    }
    return failWith(failure);
}

void FaultPrinter::printOnce(const Diagnostic& fault) {
    const std::size_t before = printed_.size();
    printed_.add(fault);
    if (printed_.size() > before) {
        printFault(fault);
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
