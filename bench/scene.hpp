#pragma once

#include "bench.hpp"

#include <bakestone/terrain/memory_world.hpp>

namespace bakestone::bench {

struct Scene {
    std::string name;
    MemoryWorld world;
};

/// A square of the generated world, `side` chunks wide, from the origin. Further copies lie apart, along x.
[[nodiscard]] MemoryWorld generateChunks(const Assets& assets, int side, int copies = 1);

/// The first scene of the command line or, with none, 12 by 12 chunks of the generated world.
[[nodiscard]] Scene loadScene(const Settings& settings, const Assets& assets);

/// Writes the blocks as bench/peers/scene.mjs reads them, moved so that no coordinate is negative.
void writePeerScene(const std::filesystem::path& path, const MemoryWorld& world,
                    const StateRegistry& registry);

} // namespace bakestone::bench
