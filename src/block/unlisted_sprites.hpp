#pragma once

#include "pack/atlas_sources.hpp"

namespace bakestone {

class Executor;

/// Adds each picture that a model names but `sprites` lacks, and gives the sorted names of those that a
/// user's pack asks for. The atlas is made before any model is parsed, so this only searches their text.
[[nodiscard]] std::vector<ResourceId> addUnlistedSprites(const PackStack& packs, SpriteRecipes& sprites,
                                                         Executor& executor);

} // namespace bakestone
