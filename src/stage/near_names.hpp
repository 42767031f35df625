#pragma once

#include <bakestone/block/assets.hpp>

#include <filesystem>
#include <string>
#include <string_view>

namespace bakestone {

class Stage;

/// The state that a user typed. Fails for a block that no pack has, and warns of a misspelt property or
/// value.
[[nodiscard]] Result<StateId> namedBlock(std::string_view text, const Assets& assets);

// Each of these gives "; did you mean X?", or nothing when no name is near.

/// For a path that does not exist, from the files beside it.
[[nodiscard]] std::string didYouMeanFile(const std::filesystem::path& path);

/// For a subject whose kind is misspelt or left out, such as "blok:stone" or "witch".
[[nodiscard]] std::string didYouMeanSubject(std::string_view name, Stage& stage);

} // namespace bakestone
