#pragma once

#include "pack/atlas_layout.hpp"
#include "pack/atlas_sources.hpp"

#include <bakestone/pack/atlas.hpp>

namespace bakestone {

class Executor;

/// Decodes sprites, packs them and paints every mip level.
class AtlasBuilder {
public:
    /// A sprite that cannot be read is reported, and its name then stands for the missing sprite. Fails only
    /// past `Limits::spritePixels`, or when there are too many sprites for `Limits::atlasSide` at any scale.
    [[nodiscard]] static Result<Atlas> build(const SpriteRecipes& recipes, const Limits& limits,
                                             Diagnostics& diagnostics, Executor& executor);

private:
    Result<void> decode(const SpriteRecipes& recipes, const Limits& limits, Diagnostics& diagnostics,
                        Executor& executor);
    Result<void> place(int maxSide, Diagnostics& diagnostics);
    void shrinkTo(int side);
    void paint(Executor& executor);
    void paintSprite(std::size_t index);

    Atlas atlas_;
    std::vector<SpriteImage> images_; ///< By sprite id.
    AtlasLayout layout_;
    std::vector<Image> levels_;
    std::vector<TextureAnimation> animations_;
};

} // namespace bakestone
