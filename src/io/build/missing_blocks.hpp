#pragma once

#include "io/build/losses.hpp"

#include <bakestone/block/assets.hpp>
#include <bakestone/terrain/memory_world.hpp>

namespace bakestone {

/// The blocks of a build that will not look as they do in the game. Each list has cells by block id.
struct MissingBlocks {
    CountsByName unknown; ///< No pack has them.
    CountsByName undrawn; ///< A pack has them, but their models have no faces or are placeholders.
};

/// How many cells hold each state, by its id. The list may end before the registry does.
using CellCounts = std::vector<std::uint64_t>;

/// By block, air aside.
[[nodiscard]] CountsByName countBlocks(const CellCounts& cells, const StateRegistry& registry);

/// Also adds a warning about `file` to the assets' diagnostics, for each cause. It bakes each of the states.
MissingBlocks reportMissingBlocks(const CellCounts& cells, const std::string& file, const Assets& assets);
/// The same, but it counts the cells only if it must.
MissingBlocks reportMissingBlocks(const MemoryWorld& world, const std::string& file, const Assets& assets);

} // namespace bakestone
