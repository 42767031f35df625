#pragma once

#include <bakestone/block/assets.hpp>
#include <bakestone/terrain/memory_world.hpp>

#include <array>

namespace bakestone {

/// The height at which mobs stand on the jetty.
inline constexpr double kJettyHeight = 1.0;
inline constexpr BlockPos kCauldronCell{4, 1, 2};
inline constexpr BlockPos kChimneyCell{-4, 10, -5};

struct DemoLantern {
    BlockPos cell;
    bool hanging = false;
};

inline constexpr auto kDemoLanterns = std::to_array<DemoLantern>({
    {{-10, 4, -1}, true},
    {{-2, 4, -1}, true},
    {{-6, 7, -1}, true},
    {{4, 4, 1}, true},
    {{-7, 2, 3}, false},
    {{0, 2, 4}, false},
});

/// Adds what the witches built: the hut, its porch, and the boardwalk out to the jetty.
void buildHutAndJetty(MemoryWorld& world, const Assets& assets);

} // namespace bakestone
