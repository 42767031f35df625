#pragma once

#include "pack/sprite_image.hpp"

#include <bakestone/core/resource_id.hpp>

#include <functional>
#include <map>

namespace bakestone {

/// How to make a sprite. Any thread may run either step, while the `PackStack` lives.
struct SpriteRecipe {
    std::function<Result<SpriteImage>()> make;
    std::function<std::size_t()> pixels; ///< That making it would take, told without decoding.
};

using SpriteRecipes = std::map<ResourceId, SpriteRecipe>;

/// The sprites that the packs' block and item atlases list, and those of the stand-in models.
[[nodiscard]] SpriteRecipes listAtlasSprites(const PackStack& packs);
/// Those of one atlas, from every pack's copy of that file.
[[nodiscard]] SpriteRecipes listAtlasSprites(const PackStack& packs, std::string_view atlasFile);

/// The recipe of a sprite that is one whole picture.
[[nodiscard]] SpriteRecipe wholePicture(const PackStack& packs, const PackEntry& picture);

} // namespace bakestone
