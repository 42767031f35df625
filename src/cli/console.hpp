#pragma once

#include "cli/options.hpp"

#include <bakestone/core/result.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace bakestone::cli {

/// Writes a line of results to standard output at once, so that a program on a pipe can answer it.
void printResult(std::string_view line);

/// Writes a binary file to standard output. Fails when that is a terminal.
[[nodiscard]] Result<void> printBytes(std::span<const std::byte> bytes);

/// Prints to standard error.
void printFault(const Diagnostic& fault);
[[nodiscard]] ExitCode failWith(const Diagnostic& fault);

/// Prints to standard error, when that is a terminal.
void printNote(std::string_view line);

/// Says what long work is under way, when standard error is a terminal. The next thing printed replaces it.
void showActivity(std::string_view activity);
void endActivity();

/// Prints the faults that a collection has gained, each once.
class FaultPrinter {
public:
    void printNew(const Diagnostics& diagnostics);

private:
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
