#pragma once

#include "terrain/biome_cubes.hpp"
#include "terrain/cell_indices.hpp"
#include "terrain/section_light.hpp"

#include <bakestone/terrain/world.hpp>

#include <functional>
#include <optional>
#include <vector>

namespace bakestone {

/// A `SectionData` in little memory. It knows nothing of assets.
struct detail::PackedSection {
    std::vector<StateId> palette{StateId::Air};
    CellIndices indices;
    std::optional<SectionLight> light;
    BiomeCubes<Biome> biomes;
    std::vector<CellModel> models;

    /// Some cell then has each state of the palette.
    void assign(const SectionData& data) {
        indices = CellIndices::pack(data.states, palette);
        light = data.light.empty() ? std::nullopt : std::optional(SectionLight::pack(data.light));
        biomes.assign(data.biomes, std::identity{});
        models = data.models;
    }

    [[nodiscard]] StateId stateAt(std::size_t cell) const { return palette[indices[cell]]; }
    /// By its palette.
    [[nodiscard]] bool hasBlocks() const { return palette.size() > 1 || palette.front() != StateId::Air; }
};

} // namespace bakestone
