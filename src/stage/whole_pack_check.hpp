#pragma once

#include <bakestone/block/pack_check.hpp>

namespace bakestone {

/// `checkPack`, `checkMobKinds` and `checkBedrockPack` in one list: an archive may hold packs of both
/// editions.
[[nodiscard]] Result<std::vector<Diagnostic>>
checkWholePack(const PackSource& pack, const std::vector<PackSource>& bases, const Limits& limits);

} // namespace bakestone
