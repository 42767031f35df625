#include "stage/demo_swamp.hpp"

#include "stage/demo_hut.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <string_view>

namespace bakestone {
namespace {

constexpr int kSwampRadius = 30;
constexpr int kSwampFloor = -3;

/// A patch of water, deepest at its centre.
struct Pool {
    glm::vec2 center;
    float radius;
};

constexpr auto kPools = std::to_array<Pool>({
    {{1.0F, 6.0F}, 8.5F},
    {{-5.0F, 0.0F}, 7.0F},
    {{0.0F, -6.0F}, 5.0F},
    {{-1.0F, -15.0F}, 5.0F},
    {{-5.0F, -20.0F}, 4.0F},
    {{-14.0F, 4.0F}, 5.0F},
    {{7.0F, 12.0F}, 5.0F},
    {{4.0F, -2.0F}, 3.0F},
});

struct SwampTree {
    glm::ivec2 place;
    int height;
    float spread; ///< The radius of its crown.
    glm::ivec2 lean;
};

constexpr auto kSwampTrees = std::to_array<SwampTree>({
    {{9, -3}, 8, 4.6F, {0, 1}},
    {{-15, -2}, 7, 4.0F, {0, 1}},
    {{8, -14}, 6, 3.8F, {0, 1}},
    {{-9, -16}, 9, 4.2F, {1, 0}},
    {{-17, -11}, 8, 4.2F, {0, -1}},
    {{-23, -4}, 6, 3.6F, {0, 1}},
    {{1, -26}, 5, 3.6F, {1, 0}},
    {{-10, -25}, 4, 3.6F, {-1, 0}},
    {{-22, 8}, 7, 4.0F, {1, 0}},
    {{15, -10}, 8, 4.0F, {0, 1}},
    {{18, 2}, 7, 4.2F, {-1, 0}},
    {{-11, 15}, 7, 4.0F, {0, -1}},
    {{-1, 22}, 8, 4.2F, {1, 0}},
    {{17, 17}, 6, 3.8F, {0, -1}},
});

/// Chances are in hundredths, and what a list leaves over stays bare.
struct Growth {
    std::string_view state;
    int chance;
};

constexpr auto kBankPlants = std::to_array<Growth>({
    {"short_grass", 22},
    {"fern", 10},
    {"blue_orchid", 6},
    {"red_mushroom", 2},
    {"brown_mushroom", 2},
});

struct Planting {
    BlockPos cell;
    std::string_view state;
};

/// Too near the camera to be left to luck.
constexpr auto kForegroundPlants = std::to_array<Planting>({
    {{-2, 1, 5}, "lily_pad"},
    {{-4, 1, 4}, "lily_pad"},
    {{1, 1, 6}, "lily_pad"},
    {{7, 1, 1}, "blue_orchid"},
});

/// From 0 to 99, and always the same for a place.
int luckAt(const BlockPos& position) {
    const glm::uvec3 p(position);
    std::uint32_t bits = (p.x * 0x9E3779B1U) ^ (p.y * 0x85EBCA77U) ^ (p.z * 0xC2B2AE3DU);
    bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
    return static_cast<int>((bits ^ (bits >> 13U)) % 100U);
}

/// How far a column is from the water's edge; negative in the water.
float distanceInland(int x, int z) {
    const glm::vec2 place(x, z);
    float distance = kSwampRadius;
    for (const Pool& pool : kPools) {
        distance = std::min(distance, glm::distance(place, pool.center) - pool.radius);
    }
    return distance + 0.8F * std::sin(0.9F * place.x) * std::cos(0.7F * place.y);
}

/// The y of a column's top solid block. The rim is always dry, to hold the water in.
int groundLevel(int x, int z) {
    const float inland = distanceInland(x, z);
    if (inland >= 0.0F || glm::length(glm::vec2(x, z)) > kSwampRadius - 2) {
        return std::clamp(static_cast<int>(inland / 3.5F), 0, 2);
    }
    return inland < -2.0F ? -2 : -1;
}

class SwampGrower {
public:
    SwampGrower(MemoryWorld& world, const Assets& assets) : world_(world), assets_(assets) {}

    void layGround(int x, int z) {
        const int top = groundLevel(x, z);
        world_.fill({{x, kSwampFloor, z}, {x, top, z}}, state("dirt"));
        if (top >= 0) {
            world_.setBlock({x, top, z}, state("grass_block[snowy=false]"));
            return;
        }
        world_.setBlock({x, top, z}, state("mud"));
        world_.fill({{x, top + 1, z}, {x, 0, z}}, state("water[level=0]"));
    }

    void growPlant(int x, int z) {
        const BlockPos foot(x, std::max(groundLevel(x, z), 0) + 1, z);
        int luck = luckAt(foot);
        if (!isAir(foot) || isBuiltOn(foot)) {
            return;
        }
        if (groundLevel(x, z) < 0) {
            if (luck < 11) {
                place(foot, "lily_pad");
            }
        } else if (distanceInland(x, z) < 1.0F && luck >= 86) {
            for (int y = 0; y < 2 + luck % 2; ++y) {
                place(foot + BlockPos(0, y, 0), "sugar_cane");
            }
        } else if (luck >= 94 && isAir(foot + BlockPos(0, 1, 0))) {
            place(foot, "tall_grass[half=lower]");
            place(foot + BlockPos(0, 1, 0), "tall_grass[half=upper]");
        } else {
            const auto* plant = std::ranges::find_if(kBankPlants, [&](const Growth& growth) {
                luck -= growth.chance;
                return luck < 0;
            });
            if (plant != kBankPlants.end()) {
                place(foot, plant->state);
            }
        }
    }

    void growTree(const SwampTree& tree) {
        const BlockPos foot(tree.place.x, groundLevel(tree.place.x, tree.place.y) + 1, tree.place.y);
        const BlockPos lean(tree.lean.x, 0, tree.lean.y);
        const BlockPos across(lean.z, 0, -lean.x);
        const BlockPos knee = foot + BlockPos(0, tree.height / 2, 0);
        const BlockPos top = foot + lean + BlockPos(0, tree.height, 0);
        const BlockPos bough = knee - 2 * lean + across + BlockPos(0, 2, 0);

        growCrown(top, tree.spread);
        growCrown(bough, tree.spread * 0.6F);
        growWood(foot, knee);
        growWood(knee + lean, top);
        growWood(knee - lean + BlockPos(0, 1, 0), bough - across - BlockPos(0, 1, 0));
        growWood(foot - lean - BlockPos(0, 1, 0), foot - lean);
        growWood(foot + across - BlockPos(0, 1, 0), foot + across + BlockPos(0, 1, 0));
    }

private:
    [[nodiscard]] StateId state(std::string_view text) const { return assets_.state(text).value(); }
    [[nodiscard]] bool isAir(const BlockPos& position) const { return world_.block(position) == air_; }

    [[nodiscard]] bool isBuiltOn(const BlockPos& foot) const {
        const StateId below = world_.block(foot - BlockPos(0, 1, 0));
        return below != state("water[level=0]") && below != state("grass_block[snowy=false]");
    }

    void place(const BlockPos& position, std::string_view text) {
        if (isAir(position)) {
            world_.setBlock(position, state(text));
        }
    }

    void growWood(const BlockPos& from, const BlockPos& to) {
        world_.fill({glm::min(from, to), glm::max(from, to)}, state("oak_wood[axis=y]"));
    }

    /// A ragged dome, with vines trailing from its rim.
    void growCrown(const BlockPos& center, float spread) {
        const int reach = static_cast<int>(spread) + 1;
        for (int y = 2; y >= -1; --y) {
            for (int z = -reach; z <= reach; ++z) {
                for (int x = -reach; x <= reach; ++x) {
                    const BlockPos position = center + BlockPos(x, y, z);
                    const float distance = glm::length(glm::vec3(x, 1.7F * y, z)) + 0.01F * luckAt(position);
                    if (distance > spread + 0.5F || (y < 0 && distance < spread - 1.0F)) {
                        continue;
                    }
                    world_.setBlock(position, state("oak_leaves"));
                    if (y < 0) {
                        hangVine(position, {x, z});
                    }
                }
            }
        }
    }

    void hangVine(const BlockPos& leaf, const glm::ivec2& outward) {
        const bool alongX = std::abs(outward.x) > std::abs(outward.y);
        const BlockPos step = glm::sign(alongX ? BlockPos(outward.x, 0, 0) : BlockPos(0, 0, outward.y));
        const std::string_view wall =
            alongX ? (step.x > 0 ? "west" : "east") : (step.z > 0 ? "north" : "south");
        const int length = luckAt(leaf + step) % 10 - 5;
        for (int drop = 0; drop < length; ++drop) {
            place(leaf + step - BlockPos(0, drop, 0), fmt::format("vine[{}=true]", wall));
        }
    }

    MemoryWorld& world_;
    const Assets& assets_;
    StateId air_ = state("air");
};

template <class Visit>
void forEachSwampColumn(Visit visit) {
    for (int z = -kSwampRadius; z <= kSwampRadius; ++z) {
        for (int x = -kSwampRadius; x <= kSwampRadius; ++x) {
            if (x * x + z * z < kSwampRadius * kSwampRadius) {
                visit(x, z);
            }
        }
    }
}

} // namespace

MemoryWorld buildSwamp(const Assets& assets) {
    MemoryWorld world;
    SwampGrower grower(world, assets);
    forEachSwampColumn([&](int x, int z) { grower.layGround(x, z); });
    for (const SwampTree& tree : kSwampTrees) {
        grower.growTree(tree);
    }
    buildHutAndJetty(world, assets);
    forEachSwampColumn([&](int x, int z) { grower.growPlant(x, z); });
    for (const auto& [cell, state] : kForegroundPlants) {
        world.setBlock(cell, assets.state(state).value());
    }
    world.fillBiome(world.bounds(),
                    {.temperature = 0.8F, .downfall = 0.9F, .water = Color::fromRgb(0x3A96A8)});
    return world;
}

} // namespace bakestone
