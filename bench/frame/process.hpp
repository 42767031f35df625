#pragma once

#include <sys/resource.h>

#include <algorithm>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace bakestone::bench {

/// Calls `body` in a copy of this process, which must have no other thread. Gives what it wrote to standard
/// output, or nothing when it threw or crashed.
[[nodiscard]] std::optional<std::string> outputOfFork(const std::function<void()>& body);

/// The same for a program on the PATH and its arguments. No shell is involved.
[[nodiscard]] std::optional<std::string> outputOfProgram(std::vector<std::string> command);

/// What some work took.
struct Cost {
    double seconds = 0.0;
    double megabytes = 0.0;
};

inline constexpr Cost kEndlessCost{std::numeric_limits<double>::infinity(),
                                   std::numeric_limits<double>::infinity()};

[[nodiscard]] inline Cost leastOf(const Cost& a, const Cost& b) {
    return {std::min(a.seconds, b.seconds), std::min(a.megabytes, b.megabytes)};
}

/// The least of what `measure` gives in `tries` copies of this process, which must have no other thread. None
/// of them finds what another has cached or freed. Throws when one fails.
[[nodiscard]] Cost leastCostInForks(int tries, const std::function<Cost()>& measure);

/// The wall time of a program, from start to exit, and its peak memory. Throws when it fails.
[[nodiscard]] Cost costOfProgram(const std::vector<std::string>& command);

[[nodiscard]] double peakMegabytesOf(const rusage& usage);

} // namespace bakestone::bench
