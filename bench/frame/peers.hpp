#pragma once

#include "bench.hpp"

namespace bakestone::bench {

void writeOrThrow(const std::filesystem::path& path, std::span<const std::byte> bytes);

/// In the user's cache folder.
[[nodiscard]] std::filesystem::path defaultPeersFolder();

/// Copies the drivers into `folder`, and has npm install the pinned packages unless they are there already.
void installPeers(const std::filesystem::path& folder);

/// Tells a driver which packs to open: those of the command line, or else the built-in pack's folder.
[[nodiscard]] std::vector<std::string> peerPackArguments(const Settings& settings);

} // namespace bakestone::bench
