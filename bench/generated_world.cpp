#include "generated_world.hpp"

#include "terrain/grid_maths.hpp"

#include <algorithm>

namespace bakestone::bench {
namespace {

constexpr int kTreeSpacing = 8;
constexpr int kCrownRadius = 2;

std::uint32_t scramble(const glm::ivec3& point, std::uint32_t salt) {
    const glm::uvec3 bits(point);
    std::uint32_t value =
        bits.x * 0x9E3779B1U + bits.y * 0x85EBCA77U + bits.z * 0xC2B2AE3DU + salt * 0x27D4EB2FU;
    value = (value ^ value >> 15U) * 0x2C1B3C6DU;
    value = (value ^ value >> 12U) * 0x297A2D39U;
    return value ^ value >> 15U;
}

/// Value noise from -1 to 1, with one feature for each 2^`scale` blocks.
float valueNoise(const BlockPos& position, int scale, std::uint32_t salt) {
    const glm::ivec3 cell = position >> scale;
    const glm::vec3 within = glm::vec3(position - cell * (1 << scale)) / static_cast<float>(1 << scale);
    const glm::vec3 blend = glm::smoothstep(0.0F, 1.0F, within);
    float sum = 0.0F;
    forEachIn({glm::ivec3(0), glm::ivec3(1)}, [&](const glm::ivec3& corner) {
        const glm::vec3 weight = glm::mix(1.0F - blend, blend, glm::vec3(corner));
        sum += weight.x * weight.y * weight.z * static_cast<float>(scramble(cell + corner, salt) >> 16U);
    });
    return sum / 32768.0F - 1.0F;
}

/// Where caves are in one section. The noise is taken every fourth block and interpolated between.
class CaveField {
public:
    explicit CaveField(const BlockPos& origin) {
        forEachIn({glm::ivec3(0), glm::ivec3(kSide - 1)}, [&](const glm::ivec3& node) {
            const BlockPos position = origin + node * 4;
            nodes_[node.x][node.z][node.y] =
                valueNoise(position * BlockPos(1, 2, 1), 5, 4) + 0.4F * valueNoise(position, 3, 5);
        });
    }

    [[nodiscard]] bool isHollow(const BlockPos& cell) const {
        const glm::ivec3 node = cell / 4;
        const glm::vec3 blend = glm::vec3(cell % 4) / 4.0F;
        const auto alongY = [&](int x, int z) {
            return glm::mix(nodes_[x][z][node.y], nodes_[x][z][node.y + 1], blend.y);
        };
        const auto alongZ = [&](int x) {
            return glm::mix(alongY(x, node.z), alongY(x, node.z + 1), blend.z);
        };
        return glm::mix(alongZ(node.x), alongZ(node.x + 1), blend.x) > 0.55F;
    }

private:
    static constexpr int kSide = 5;
    std::array<std::array<std::array<float, kSide>, kSide>, kSide> nodes_{};
};

} // namespace

GeneratedWorld::GeneratedWorld(const Assets& assets)
    : bedrock_(assets.state("bedrock").value()), stone_(assets.state("stone").value()),
      ore_(assets.state("coal_ore").value()), dirt_(assets.state("dirt").value()),
      turf_(assets.state("grass_block[snowy=false]").value()), sand_(assets.state("sand").value()),
      water_(assets.state("water[level=0]").value()), grass_(assets.state("short_grass").value()),
      flower_(assets.state("poppy").value()), log_(assets.state("oak_log[axis=y]").value()),
      leaves_(assets.state("oak_leaves").value()) {}

int GeneratedWorld::groundHeight(int x, int z) {
    const BlockPos column(x, 0, z);
    const float hills =
        20.0F * valueNoise(column, 6, 1) + 7.0F * valueNoise(column, 5, 2) + 2.0F * valueNoise(column, 3, 3);
    return kSeaLevel + 5 + static_cast<int>(std::floor(hills));
}

StateId GeneratedWorld::naturalBlock(const BlockPos& position, int ground, bool inCave) const {
    const int depth = ground - position.y;
    const bool shore = ground <= kSeaLevel + 1;
    if (depth == -1 && !shore) {
        const std::uint32_t roll = scramble(position, 6) % 64;
        return roll < 10 ? grass_ : roll == 10 ? flower_ : StateId::Air;
    }
    if (depth < 0) {
        return position.y <= kSeaLevel ? water_ : StateId::Air;
    }
    if (depth < 4) {
        return shore ? sand_ : depth == 0 ? turf_ : dirt_;
    }
    if (position.y == 0) {
        return bedrock_;
    }
    return inCave ? StateId::Air : scramble(position >> 1, 7) % 40 == 0 ? ore_ : stone_;
}

/// Each square of the ground may have one tree, which stays inside it.
void GeneratedWorld::plantTrees(const BlockBox& section, SectionData& out) const {
    constexpr int kSquares = kSectionSide / kTreeSpacing;
    constexpr std::uint32_t kPlaces = kTreeSpacing - 2 * kCrownRadius;
    forEachIn({glm::ivec3(0), {kSquares - 1, 0, kSquares - 1}}, [&](const glm::ivec3& square) {
        const BlockPos corner = (section.min + square * kTreeSpacing) * BlockPos(1, 0, 1);
        const std::uint32_t roll = scramble(corner, 8);
        BlockPos foot =
            corner + BlockPos(kCrownRadius + roll % kPlaces, 0, kCrownRadius + (roll >> 8U) % kPlaces);
        foot.y = groundHeight(foot.x, foot.z) + 1;
        if (foot.y <= kSeaLevel + 2 || (roll >> 16U) % 3 != 0) {
            return;
        }
        const auto fill = [&](const BlockPos& low, const BlockPos& high, StateId state) {
            forEachIn(overlapOf({foot + low, foot + high}, section),
                      [&](const BlockPos& position) { out.states[cellOf(position)] = state; });
        };
        fill({-kCrownRadius, 3, -kCrownRadius}, {kCrownRadius, 4, kCrownRadius}, leaves_);
        fill({-1, 5, -1}, {1, 6, 1}, leaves_);
        fill({0, 0, 0}, {0, 5, 0}, log_);
    });
}

bool GeneratedWorld::readSection(const SectionPos& position, SectionData& out) const {
    const BlockBox section = blocksOf(position);
    if (section.min.y < 0 || section.min.y > kTop) {
        return false;
    }
    const CaveField caves(section.min);
    forEachIn({glm::ivec3(0), {kSectionSide - 1, 0, kSectionSide - 1}}, [&](BlockPos cell) {
        const int ground = groundHeight(section.min.x + cell.x, section.min.z + cell.z);
        for (; cell.y < kSectionSide; ++cell.y) {
            const BlockPos block = section.min + cell;
            out.states[cellOf(cell)] = naturalBlock(block, ground, block.y < ground && caves.isHollow(cell));
        }
    });
    plantTrees(section, out);
    const bool wet = valueNoise(section.min * BlockPos(1, 0, 1), 7, 9) > 0.2F;
    out.biomes = {wet ? Biome{.temperature = 0.95F, .downfall = 0.9F, .water = Color::fromRgb(0x45ADF2)}
                      : Biome{}};
    return std::any_of(out.states.begin(), out.states.end(),
                       [](StateId state) { return state != StateId::Air; });
}

} // namespace bakestone::bench
