#pragma once

#include "terrain/cell_indices.hpp"

#include <bakestone/terrain/world.hpp>

#include <span>

namespace bakestone {

/// A value for each of a section's `kSectionBiomes` cubes, one for them all, or none.
template <class Value>
class BiomeCubes {
public:
    /// With `convert(biome)` for each of `biomes`: a list as in `SectionData`, or other cubes.
    template <class Biomes, class Convert>
    void assign(const Biomes& biomes, Convert&& convert) {
        palette_.clear();
        indices_ = {};
        for (std::size_t i = 0; i < biomes.size(); ++i) {
            const bool repeats = i > 0 && (&biomes[i] == &biomes[i - 1] || biomes[i] == biomes[i - 1]);
            indices_[i] = repeats ? indices_[i - 1]
                                  : static_cast<std::uint8_t>(placeIn<Value>(palette_, convert(biomes[i])));
        }
    }

    [[nodiscard]] bool empty() const { return palette_.empty(); }
    /// `kSectionBiomes` only if they differ.
    [[nodiscard]] std::size_t size() const { return palette_.size() > 1 ? kSectionBiomes : palette_.size(); }
    [[nodiscard]] const Value& front() const { return palette_.front(); }
    /// For any cube, unless it is empty.
    [[nodiscard]] const Value& operator[](std::size_t cube) const { return palette_[indices_[cube]]; }
    /// The different ones.
    [[nodiscard]] std::span<Value> values() { return palette_; }

    bool operator==(const BiomeCubes&) const = default;

private:
    std::vector<Value> palette_;
    std::array<std::uint8_t, kSectionBiomes> indices_{};
};

} // namespace bakestone
