#pragma once

#include <bakestone/core/baked_quad.hpp>
#include <bakestone/core/texture.hpp>

#include <vector>

namespace bakestone {

class JsonValue;
class PackStack;
struct PackEntry;

/// A sprite's pixels, before it has a place in the atlas.
struct SpriteImage {
    std::vector<Image> frames;                 ///< Those that it shows, all of one size.
    std::vector<TextureAnimation::Step> steps; ///< None for a still picture.
    bool interpolate = false;

    [[nodiscard]] static SpriteImage still(Image image);
};

/// A sheet, cut into frames as the `animation` of its .mcmeta says.
[[nodiscard]] SpriteImage cutFrames(Image sheet, const JsonValue& animation);

/// A picture, cut into frames as its .mcmeta says.
[[nodiscard]] Result<SpriteImage> readSpriteImage(const PackStack& packs, const PackEntry& picture);

/// Translucent if any pixel of `area` is partly clear, else cutout if any is clear, else solid.
[[nodiscard]] RenderLayer layerOfPixels(const Image& image, const PixelRect& area);

} // namespace bakestone
