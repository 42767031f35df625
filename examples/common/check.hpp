#pragma once

#include <cstdio>
#include <stdexcept>

/// Prints a claim that holds, and throws one that does not.
inline void check(bool holds, const char* claim) {
    if (!holds) {
        throw std::runtime_error(claim);
    }
    std::printf("ok: %s\n", claim);
}

/// Runs an example and gives its exit code. `value()` on a failed `Result` throws the file and the cause.
inline int run(void (*example)()) try {
    example();
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "failed: %s\n", error.what());
    return 1;
}
