#pragma once

#include "bench.hpp"

#include <bakestone/terrain/world.hpp>

#include <memory>

namespace bakestone::bench {

/// Endless land to fly over, whose own memory does not grow with the distance flown.
struct Country {
    std::string name;
    std::unique_ptr<World> world;
    double flyingHeight = 0.0;
};

[[nodiscard]] Country generatedCountry(const Assets& assets);

/// The first scene that is a region or a world, with its finished chunks repeated on every side.
[[nodiscard]] std::optional<Country> realCountry(const Settings& settings, const Assets& assets);

/// The real one if there is one.
[[nodiscard]] Country loadCountry(const Settings& settings, const Assets& assets);

} // namespace bakestone::bench
