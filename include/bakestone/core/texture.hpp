#pragma once

#include <bakestone/core/image.hpp>
#include <bakestone/core/shared_handle.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace bakestone {

inline constexpr double kTicksPerSecond = 20.0;

/// A part of a texture that changes with time. A renderer rewrites it in place, so no mesh changes.
struct TextureAnimation {
    struct Step {
        std::size_t frame = 0; ///< Into `frames`.
        int ticks = 1;         ///< At least 1.
    };

    /// What shows at one time: frame `from`, mixed with frame `to` by `blend` (0..1).
    struct Moment {
        std::size_t from = 0;
        std::size_t to = 0;
        float blend = 0.0F;

        bool operator==(const Moment&) const = default;
    };

    PixelRect area;                         ///< In level 0. Each further level halves it.
    std::vector<std::vector<Image>> frames; ///< Of each frame, one image for every level of the texture.
    std::vector<Step> steps;                ///< Played in a loop. Never empty.
    bool interpolate = false;

    /// Changes only on whole ticks, so a renderer can skip the upload while it stays equal.
    [[nodiscard]] Moment momentAt(double seconds) const;
    /// One of `frames` or, between two of them, `scratch` with their mix in it.
    [[nodiscard]] const Image& imageAt(const Moment& moment, std::size_t level, Image& scratch) const;
};

namespace detail {
struct TextureData {
    std::vector<Image> levels;
    std::vector<TextureAnimation> animations;
};
} // namespace detail

/// An immutable picture for a `Material`; see `SharedHandle` for its lifetime.
class Texture : public SharedHandle<detail::TextureData> {
public:
    Texture() = default;
    explicit Texture(Image image);
    /// With mipmaps, each half the size of the one before. They need not go down to one pixel.
    explicit Texture(std::vector<Image> levels, std::vector<TextureAnimation> animations = {});

    [[nodiscard]] const Image& image() const { return data().levels.front(); }
    [[nodiscard]] std::span<const Image> levels() const { return data().levels; }
    [[nodiscard]] std::span<const TextureAnimation> animations() const { return data().animations; }
};

} // namespace bakestone
