#pragma once

#include "bench.hpp"

namespace bakestone::bench {

/// Runs the case in the benchmark of `Settings::baselineFolder`. Each of `rows` that has a `baselineTarget`
/// gets a rival from the row there that has the same name.
void compareWithBaseline(std::string_view caseName, const Settings& settings, std::span<Row> rows);

} // namespace bakestone::bench
