#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace bakestone {

class Stage;

// Each gives "; did you mean X?", or nothing when no name is near.

/// For a path that does not exist, from the files beside it.
[[nodiscard]] std::string didYouMeanFile(const std::filesystem::path& path);

/// For a subject whose kind is misspelt or left out, such as "blok:stone" or "witch".
[[nodiscard]] std::string didYouMeanSubject(std::string_view name, Stage& stage);

} // namespace bakestone
