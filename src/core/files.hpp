#pragma once

#include <bakestone/core/limits.hpp>
#include <bakestone/core/result.hpp>

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace bakestone {

/// UTF-8 with forward slashes, for messages.
[[nodiscard]] std::string displayName(const std::filesystem::path& path);

[[nodiscard]] Result<std::vector<std::byte>> readFile(const std::filesystem::path& path,
                                                      const Limits& limits = {});

/// Writes the file whole or not at all, making its folders first.
[[nodiscard]] Result<void> writeFile(const std::filesystem::path& path, std::span<const std::byte> bytes);

} // namespace bakestone
