#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace bakestone::bench {

/// Calls `body` in a copy of this process, which must have no other thread. Gives what it wrote to standard
/// output, or nothing when it threw or crashed.
[[nodiscard]] std::optional<std::string> outputOfFork(const std::function<void()>& body);

/// The same for a program on the PATH and its arguments. No shell is involved.
[[nodiscard]] std::optional<std::string> outputOfProgram(std::vector<std::string> command);

} // namespace bakestone::bench
