#pragma once

#include "cli/options.hpp"

#include <bakestone/core/result.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace bakestone::cli {

/// Makes a stream that is closed, or whose reader has gone, cost only what is written to it. Call it first.
void prepareStreams();

/// False once a write to standard output has failed.
[[nodiscard]] bool outputIsOpen();
/// `code`, unless results were lost on their way to standard output.
[[nodiscard]] ExitCode finishOutput(ExitCode code);

/// Writes a line of results to standard output at once, so that a program on a pipe can answer it.
void printResult(std::string_view line);

/// Fails when standard output is a terminal.
[[nodiscard]] Result<void> checkOutputTakesBytes();
/// Writes a binary file to standard output.
void printBytes(std::span<const std::byte> bytes);

/// These print to standard error.
void printMessage(std::string_view line);
void printFault(const Diagnostic& fault);
[[nodiscard]] ExitCode failWith(const Diagnostic& fault);

/// Prints to standard error, when that is a terminal.
void printNote(std::string_view line);
/// The same for what the user has asked to be told, terminal or not.
void printAnswer(std::string_view line);

/// Says what long work is under way, when standard error is a terminal. The next thing printed replaces it.
void showActivity(std::string_view activity);
void endActivity();

/// Prints the faults that a collection has gained, each once.
class FaultPrinter {
public:
    void printNew(const Diagnostics& diagnostics);
    /// Then prints the failure, in place of any of them that has the same message.
    ExitCode failAfter(const Diagnostics& diagnostics, const Diagnostic& failure);

private:
    void printOnce(const Diagnostic& fault);

    Diagnostics printed_;
};

/// A bar on standard error, when that is a terminal. It is wiped at the end.
class ProgressBar {
public:
    ProgressBar(std::string label, std::size_t total);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void show(std::size_t done) const;

private:
    std::string label_;
    std::size_t total_;
    bool visible_;
};

} // namespace bakestone::cli
