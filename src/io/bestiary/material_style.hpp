#pragma once

#include <string_view>

namespace bakestone {

class BedrockIndex;

/// What a Bedrock material makes of its textures, and above all of their alpha.
struct MaterialStyle {
    bool alphaTest = false;
    bool blended = false;
    bool additive = false;
    bool twoSided = false;
    bool emissive = false; ///< Alpha is how much a texel takes the world's light, and not how solid it is.
    bool unlit = false;
    bool colorMask = false; ///< Alpha is how much a texel takes the dye.
    bool layered = false;   ///< Later textures lie over the first.
    bool masked = false;    ///< The second lies over the first, and its clear black texels cut holes.
    bool twoDyes = false;   ///< The first texture takes the dye, and the second lies over it in another.
    bool unknown = false;   ///< Nothing says what the material is.

    bool operator==(const MaterialStyle&) const = default;
};

inline constexpr MaterialStyle kUnknownMaterial{
    .alphaTest = true, .twoSided = true, .layered = true, .unknown = true};

/// From the packs' `.material` files, or else from the engine data on the game's own.
[[nodiscard]] MaterialStyle materialStyleOf(std::string_view name, const BedrockIndex& index);

} // namespace bakestone
