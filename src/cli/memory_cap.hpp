#pragma once

#include <bakestone/core/result.hpp>

#include <cstdint>
#include <optional>

// A process may be given less memory than its job needs (`ulimit -v` or `-d`). Our own code then throws, but
// a graphics driver and its compiler crash, or draw on without what they could not store.

namespace bakestone::cli {

/// The lower of the two caps, in bytes.
[[nodiscard]] std::optional<std::uint64_t> memoryCap();

/// Under a cap, keeps the allocator and new threads from reserving what they will not use, and turns a crash
/// into a message and exit code 1. With none, tunes the allocator for speed. Call it before any thread
/// starts.
void prepareForMemoryCap();

/// Fails if the process has come so near its cap that a driver may have left something out.
[[nodiscard]] Result<void> checkMemoryNeverRanOut();

/// Prints that there is not enough memory, without using any.
void sayOutOfMemory();

} // namespace bakestone::cli
