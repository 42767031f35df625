#pragma once

#include <cstdint>

namespace bakestone {

/// One bit for each of the host's layers. A view draws what shares a bit with its own mask.
using LayerMask = std::uint32_t;
inline constexpr LayerMask kDefaultLayer = 1;
inline constexpr LayerMask kAllLayers = ~LayerMask{0};

} // namespace bakestone
