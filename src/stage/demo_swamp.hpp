#pragma once

#include <bakestone/block/assets.hpp>
#include <bakestone/terrain/memory_world.hpp>

namespace bakestone {

/// The blocks of the demo: a pond with a hut on stilts and a jetty, ringed by trees. The water lies at y = 0.
[[nodiscard]] MemoryWorld buildSwamp(const Assets& assets);

} // namespace bakestone
