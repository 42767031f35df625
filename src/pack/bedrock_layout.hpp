#pragma once

#include "pack/pack_stack.hpp"

namespace bakestone {

/// Of the files that a source lists, those that lie in Bedrock packs, under the paths that the stack knows
/// them by. A source may hold several packs at any depth, as an add-on does. Of two entries with one path,
/// the first counts.
[[nodiscard]] std::vector<PackEntry> findBedrockFiles(const std::string& name, const PackFiles& files,
                                                      std::span<const PackEntry> listed, const Limits& limits,
                                                      Diagnostics& diagnostics);

} // namespace bakestone
