#pragma once

#include "io/build/build_source.hpp"

#include <bakestone/block/assets.hpp>

#include <string>

namespace bakestone {

/// Calls its argument with each part of a build, as `BuildSource::walk` does.
using BuildWalk = std::function<Result<void>(const BuildSource::Visitor&)>;

/// A build's signs and entities in the order of its file, as one line of JSON in ASCII. A line of a sign that
/// cannot be read is empty, and is reported in the assets' diagnostics. It holds nothing but that text.
[[nodiscard]] Result<std::string> dumpBuild(const std::string& name, const BuildWalk& walk,
                                            const Assets& assets);

} // namespace bakestone
