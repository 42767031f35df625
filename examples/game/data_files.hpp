#pragma once

#include <span>
#include <string_view>

namespace game {

struct EmbeddedFile {
    std::string_view path; ///< Relative to data/.
    std::string_view contents;
};

/// All of data/, which the build compiles in so that the game runs from any folder.
[[nodiscard]] std::span<const EmbeddedFile> dataFiles();

} // namespace game
