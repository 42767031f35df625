#pragma once

// What banners, shields, pots and heads show, for items and block entities alike. The readers take the
// spelling of any version from 1.13, leave out what is faulty and report it, and take an absent tag for none.
// Every call is thread-safe, and equal arguments give the same texture.

#include <bakestone/block/item_stack.hpp>
#include <bakestone/data/nbt.hpp>

#include <span>

namespace bakestone {

/// The game draws no more.
inline constexpr std::size_t kMostBannerLayers = 16;

/// `patterns`, `Patterns` or the component `banner_patterns`.
[[nodiscard]] std::vector<BannerLayer> readBannerLayers(const NbtTag& list, const FaultHandler& report);

/// The pattern that a code such as "cre" stood for up to 1.20.4. Empty for one that there never was.
[[nodiscard]] std::string_view bannerPatternOfCode(std::string_view code);

/// Laid out as entity/banner/banner_base is, pole and bar included, with the cloth already coloured.
[[nodiscard]] Texture bannerTexture(const Assets& assets, DyeColor base, std::span<const BannerLayer> layers);
/// The same, on entity/shield/shield_base.
[[nodiscard]] Texture shieldTexture(const Assets& assets, DyeColor base, std::span<const BannerLayer> layers);

/// `sherds` or the component `pot_decorations`: back, left, right and front. A side that it omits is empty.
[[nodiscard]] std::array<ResourceId, 4> readSherds(const NbtTag& list, const FaultHandler& report);

/// One side of a pot, laid out as decorated_pot_side is, which an item that is no sherd gives.
[[nodiscard]] Texture sherdTexture(const Assets& assets, const ResourceId& sherd);

/// `profile` or `SkullOwner`. `PlayerSkin::of` gives its skin.
[[nodiscard]] std::optional<PlayerProfile> readProfile(const NbtTag& profile, const FaultHandler& report);

} // namespace bakestone
