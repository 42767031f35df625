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

/// How many cells hold each block, air aside.
[[nodiscard]] CountsByName countBlocks(const MemoryWorld& world, const StateRegistry& registry);

/// Also adds a warning about `file` to the assets' diagnostics, for each cause. `states` are
/// those of the world.
MissingBlocks reportMissingBlocks(const MemoryWorld& world, std::span<const StateId> states,
                                  const std::string& file, const Assets& assets);

} // namespace bakestone
