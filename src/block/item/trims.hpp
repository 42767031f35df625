#pragma once

#include <bakestone/block/assets.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace bakestone {

/// A trim as it is worn over one type of layer, such as "humanoid_leggings", of the equipment `asset`. Empty
/// when the packs have none for that type. Equal arguments give the same texture. Thread-safe.
[[nodiscard]] Texture trimTexture(const Assets& assets, const ArmorTrim& trim, const ResourceId& asset,
                                  std::string_view layerType);

/// A message that says which of its pattern and material no pack has, if either.
[[nodiscard]] std::optional<std::string> missingPartOf(const Assets& assets, const ArmorTrim& trim);

} // namespace bakestone
