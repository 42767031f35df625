#pragma once

#include "bench.hpp"

namespace bakestone::bench {

/// One sentence for the top of the table: the processor, the compiler, OpenGL's driver and the peers'
/// Node.js.
[[nodiscard]] std::string describeMachine(const Settings& settings);

} // namespace bakestone::bench
