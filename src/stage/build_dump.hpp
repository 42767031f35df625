#pragma once

#include <bakestone/block/assets.hpp>
#include <bakestone/terrain/memory_world.hpp>

#include <span>
#include <string>

namespace bakestone {

/// A build's signs and entities in the order of its file, as one line of JSON in ASCII. A line of a sign that
/// cannot be read is empty, and is reported in the assets' diagnostics.
[[nodiscard]] std::string dumpBuild(const std::string& name, const MemoryWorld& world,
                                    std::span<const EntityRecord> entities, const Assets& assets);

} // namespace bakestone
