#pragma once

#include "pack/sprite_image.hpp"

#include <bakestone/core/resource_id.hpp>

#include <functional>
#include <map>

namespace bakestone {

/// How to make each sprite. Any thread may run a recipe, while the `PackStack` lives.
using SpriteRecipes = std::map<ResourceId, std::function<Result<SpriteImage>()>>;

/// The sprites that the packs' block and item atlases list, and those of the stand-in models.
[[nodiscard]] SpriteRecipes listAtlasSprites(const PackStack& packs);
/// Those of one atlas, from every pack's copy of that file.
[[nodiscard]] SpriteRecipes listAtlasSprites(const PackStack& packs, std::string_view atlasFile);

/// The recipe of a sprite that is one whole picture.
[[nodiscard]] SpriteRecipes::mapped_type wholePicture(const PackStack& packs, const PackEntry& picture);

} // namespace bakestone
