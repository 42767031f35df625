#pragma once

#include "bench.hpp"

#include <bakestone/terrain/memory_world.hpp>

namespace bakestone::bench {

/// How near the limit we are: two plain meshers of the world reduced to its opaque cubes, in microseconds a
/// section. They know no models, fluids, tint or visibility graph.
[[nodiscard]] std::vector<Rival> timeCubeMeshers(const Assets& assets, const MemoryWorld& world);

} // namespace bakestone::bench
