#pragma once

#include "support/test.hpp"

#include <bakestone/block/assets.hpp>
#include <bakestone/terrain/memory_world.hpp>
#include <bakestone/terrain/terrain.hpp>

#include <vector>

namespace bakestone::test {

/// A stone floor from -16 to 15 on x and z, whose top is at y = 0, and a list to draw into.
struct Yard {
    Yard();

    /// The terrain has it at once.
    void fill(const BlockBox& box, std::string_view block);

    [[nodiscard]] std::vector<Billboard> billboards() const;
    [[nodiscard]] std::vector<Segment> segments() const;
    [[nodiscard]] std::vector<std::array<Vertex, 4>> quads() const;

    Assets assets;
    MemoryWorld world;
    Terrain terrain;
    DrawList list;
};

} // namespace bakestone::test
