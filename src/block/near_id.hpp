#pragma once

#include <bakestone/block/assets.hpp>

#include <span>
#include <string>

namespace bakestone {

/// As `didYouMean`, for the id of a file: a forgotten namespace or folder is a near miss too.
[[nodiscard]] std::string didYouMeanId(const ResourceId& id, std::span<const std::string> known);

/// The same for the id of a mob, which is written without "minecraft:".
[[nodiscard]] std::string didYouMeanMob(const ResourceId& id, std::span<const ResourceId> known);

/// As `Assets::state`, but it fails, with a suggestion, for a block that no pack has.
[[nodiscard]] Result<StateId> knownBlock(std::string_view text, const Assets& assets);

} // namespace bakestone
