#pragma once

#include "game/content.hpp"
#include "game/rules/scenery.hpp"
#include "support/test.hpp"

#include <initializer_list>
#include <string_view>
#include <utility>

namespace game {

using test::gap;

/// Through the middle of the blocks that stand on a field.
inline constexpr Ray kEastward{{0.5, 4.5, 0.5}, {1, 0, 0}};

inline const Content& testContent() {
    static const Content content = Content::load();
    return content;
}

/// Level ground from -24 to 23 along x and z, with these blocks on or in it.
inline Scenery fieldWith(std::initializer_list<std::pair<BlockPos, std::string_view>> blocks = {}) {
    const Assets& assets = testContent().assets;
    MemoryWorld world;
    world.fill({{-24, kGroundHeight - 1, -24}, {23, kGroundHeight - 1, 23}}, assets.state("mud").value());
    for (const auto& [position, state] : blocks) {
        world.setBlock(position, assets.state(state).value());
    }
    return {assets, std::move(world)};
}

inline glm::dvec3 onField(double x, double z) {
    return {x, kGroundHeight, z};
}

} // namespace game
