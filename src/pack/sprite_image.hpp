#pragma once

#include "pack/mipmaps.hpp"

#include <bakestone/core/baked_quad.hpp>
#include <bakestone/core/texture.hpp>

#include <functional>
#include <vector>

namespace bakestone {

class JsonValue;
class PackStack;
struct PackEntry;

/// What the least of sprites takes in an atlas, with its padding.
inline constexpr std::size_t kSmallestCellPixels = std::size_t{32} * 32;

/// A sprite's pixels, before it has a place in the atlas.
struct SpriteImage {
    std::vector<Image> frames;                 ///< Those that it shows, all of one size.
    std::vector<TextureAnimation::Step> steps; ///< None for a still picture.
    bool interpolate = false;
    MipmapSettings mipmaps;

    [[nodiscard]] static SpriteImage still(Image image);
};

/// A sprite whose files have been read, but not decoded.
struct SpritePlan {
    glm::ivec2 size{0}; ///< Of a frame.
    std::size_t frames = 1;
    std::size_t sheetPixels = 0; ///< That `decode` goes through.
    std::function<Result<SpriteImage>()> decode;

    /// What it counts for against `Limits::spritePixels`.
    [[nodiscard]] std::size_t countedPixels() const;
    /// The most that it holds at once: a sheet and the frames cut from it, or a picture and its mipmaps.
    [[nodiscard]] std::uint64_t bytesToDecode() const;
};

/// A picture's bytes, and the size that its header gives.
struct PictureFile {
    std::vector<std::byte> bytes;
    glm::ivec2 size{0};

    [[nodiscard]] static Result<PictureFile> read(const PackStack& packs, const PackEntry& picture);
};

[[nodiscard]] inline std::size_t pixelCount(const glm::ivec2& size) {
    return static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
}

/// A sheet, cut into frames as the `animation` of its .mcmeta says.
[[nodiscard]] SpriteImage cutFrames(Image sheet, const JsonValue& animation);

/// A picture, cut into frames as its .mcmeta says.
[[nodiscard]] Result<SpritePlan> planSprite(const PackStack& packs, const PackEntry& picture);
/// The same, decoded.
[[nodiscard]] Result<SpriteImage> readSpriteImage(const PackStack& packs, const PackEntry& picture);

} // namespace bakestone
