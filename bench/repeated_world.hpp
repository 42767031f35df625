#pragma once

#include "bench.hpp"

#include <bakestone/terrain/memory_world.hpp>

#include <memory>

namespace bakestone::bench {

/// Endless land to fly over, whose own memory does not grow with the distance flown.
struct Country {
    std::string name;
    std::unique_ptr<World> world;
    double flyingHeight = 0.0;
};

/// The first scene of the command line, repeated without end, or with none the generated world. Nothing for a
/// scene that is not a region or a world, which gives no light of its own.
[[nodiscard]] std::optional<Country> loadCountry(const Settings& settings, const Assets& assets);

} // namespace bakestone::bench
