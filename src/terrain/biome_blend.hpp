#pragma once

#include "terrain/section_contents.hpp"

namespace bakestone {

/// Biome colours, averaged over the five by five blocks around each one.
class BiomeBlend {
public:
    /// Borrows `world` until the next call.
    void reset(const Neighbourhood& world) {
        world_ = &world;
        const BiomeCubes<BiomeColors>& own = world.center().biomes;
        own_ = own.front();
        lastAsked_ = kNothing;
        lastCubes_.w = -1;
        uniform_ = own.size() == 1;
        for (std::size_t neighbour = 9; neighbour < 18 && uniform_; ++neighbour) {
            const BiomeCubes<BiomeColors>& other = world.sections[neighbour]->blocks->biomes;
            uniform_ = other.empty() || other == own;
        }
    }

    [[nodiscard]] Color colorAt(Tint::Source source, std::size_t cell) {
        const auto kind = static_cast<std::size_t>(source) - static_cast<std::size_t>(Tint::Source::Grass);
        if (uniform_) {
            return own_[kind];
        }
        // Most tinted blocks have several faces.
        if (const std::size_t asked = kind * kSectionCells + cell; asked != lastAsked_) {
            lastAsked_ = asked;
            lastColor_ = blend(kind, cellOffset(cell));
        }
        return lastColor_;
    }

private:
    static constexpr std::size_t kNothing = ~std::size_t{0};

    [[nodiscard]] Color blend(std::size_t kind, const glm::ivec3& offset) {
        // Five blocks in a row always span two biome cubes.
        const glm::ivec3 first((offset.x - 2) >> 2, offset.y >> 2, (offset.z - 2) >> 2);
        const std::uint64_t west = 4 - ((offset.x - 2) & 3);
        const std::uint64_t north = 4 - ((offset.z - 2) & 3);
        if (const glm::ivec4 asked(first, kind); asked != lastCubes_) {
            lastCubes_ = asked;
            for (std::size_t i = 0; i < cubes_.size(); ++i) {
                cubes_[i] = lanesAt(first + glm::ivec3(i % 2, 0, i / 2), kind);
            }
        }
        const std::uint64_t sum = (cubes_[0] * west + cubes_[1] * (5 - west)) * north +
                                  (cubes_[2] * west + cubes_[3] * (5 - west)) * (5 - north);
        const auto mean = [sum](unsigned shift) {
            return static_cast<std::uint8_t>((sum >> shift & 0xFFFFU) / 25);
        };
        return {mean(0), mean(16), mean(32)};
    }

    /// Of a cube that may lie in the next section along x or z. Null if that section has no biomes.
    [[nodiscard]] const BiomeColors* find(int x, int y, int z) const {
        const int neighbour = static_cast<int>(kNeighbourhoodCenter) + (z >> 2) * 3 + (x >> 2);
        const BiomeCubes<BiomeColors>& biomes = world_->sections[neighbour]->blocks->biomes;
        return biomes.empty() ? nullptr : &biomes[biomes.size() > 1 ? y * 16 + (z & 3) * 4 + (x & 3) : 0];
    }

    /// Red, green << 16 and blue << 32, of that cube or else of the nearest that has a biome.
    [[nodiscard]] std::uint64_t lanesAt(const glm::ivec3& cube, std::size_t kind) const {
        const glm::ivec3 inside = glm::clamp(cube, 0, 3);
        const BiomeColors* colors = find(cube.x, cube.y, cube.z);
        colors = colors != nullptr ? colors : find(cube.x, cube.y, inside.z);
        colors = colors != nullptr ? colors : find(inside.x, cube.y, cube.z);
        colors = colors != nullptr ? colors : find(inside.x, cube.y, inside.z);
        const Color color = (*colors)[kind];
        return color.r | std::uint64_t{color.g} << 16U | std::uint64_t{color.b} << 32U;
    }

    const Neighbourhood* world_ = nullptr;
    bool uniform_ = true;
    BiomeColors own_;
    std::size_t lastAsked_ = kNothing;
    Color lastColor_;
    glm::ivec4 lastCubes_{-1}; ///< The first of `cubes_`, and their kind of colour.
    std::array<std::uint64_t, 4> cubes_{};
};

} // namespace bakestone
