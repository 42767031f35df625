#pragma once

#include <bakestone/core/result.hpp>

#include <filesystem>
#include <string_view>
#include <vector>

namespace bakestone::cli {

/// Where launchers keep the game for this user, on Linux, macOS and Windows. They need not exist.
[[nodiscard]] std::vector<std::filesystem::path> usualGameFolders();

/// The client jar of that version in any of `folders` or, with no version, the newest.
[[nodiscard]] Result<std::filesystem::path> findClientJar(const std::vector<std::filesystem::path>& folders,
                                                          std::string_view version = {});

/// The file or folder that a pack argument means. Unless there is one of that very name, "vanilla" and
/// "vanilla:VERSION" mean the installed game.
[[nodiscard]] Result<std::filesystem::path> findPack(std::string_view argument);

} // namespace bakestone::cli
