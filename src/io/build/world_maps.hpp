#pragma once

#include <bakestone/terrain/records.hpp>

#include <filesystem>

namespace bakestone {

/// The maps of the world that `path` is or lies in. Null if it does not. It reads nothing yet.
[[nodiscard]] MapSource findMaps(const std::filesystem::path& path, const Limits& limits);

} // namespace bakestone
