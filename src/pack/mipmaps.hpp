#pragma once

#include <bakestone/core/baked_quad.hpp>
#include <bakestone/core/image.hpp>

#include <vector>

namespace bakestone {

/// How the smaller versions of a cutout are made: the `mipmap_strategy` of an .mcmeta.
enum class MipmapStrategy : std::uint8_t {
    Cutout,       ///< They stay all or nothing and keep its share of covered pixels, so it does not thin out.
    StrictCutout, ///< As `Cutout`, but a texel needs more cover to stay, so a flower fades with distance.
    DarkCutout,   ///< As `Cutout`, but holes count as black, as the inside of a tree is.
    Mean,         ///< Alpha is averaged as colours are.
};

struct MipmapSettings {
    MipmapStrategy strategy = MipmapStrategy::Cutout;
    float alphaCutoffBias = 0.0F; ///< Added to a cutout's alpha (0..1) before it is tested: more stays.
};

/// `image` and its smaller versions, `count` in all. Clear pixels take the colour around them, so filtering
/// leaves no dark fringe.
[[nodiscard]] std::vector<Image> mipChain(Image image, std::size_t count, RenderLayer layer,
                                          const MipmapSettings& settings = {});

} // namespace bakestone
