#pragma once

#include <algorithm>
#include <filesystem>
#include <system_error>

namespace bakestone {

/// Whether `path` exists and, once every link is followed, is `folder` or lies below it.
[[nodiscard]] inline bool liesWithin(const std::filesystem::path& path, const std::filesystem::path& folder) {
    std::error_code error;
    const auto base = std::filesystem::canonical(folder.empty() ? "." : folder, error);
    const auto target = error ? base : std::filesystem::canonical(path, error);
    return !error &&
           std::mismatch(base.begin(), base.end(), target.begin(), target.end()).first == base.end();
}

} // namespace bakestone
