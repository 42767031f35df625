#pragma once

#include "core/memory_budget.hpp"
#include "terrain/column_grid.hpp"

#include <span>

namespace bakestone {

/// How a refusal names them.
inline constexpr std::string_view kTerrainMeshes = "the terrain's meshes";

/// Fails when there is no memory for the meshes of `sections`, and a renderer's copy of them. It goes by a
/// sample, at a small fraction of the cost of meshing.
[[nodiscard]] Result<void> checkRoomForMeshes(const Assets& assets, const ColumnGrid& grid,
                                              std::span<const SectionRef> sections);

/// Whether a section of at most that many quads can be meshed without a count and a charge.
[[nodiscard]] bool surelyFits(const Assets& assets, std::uint64_t mostQuads);
/// For the time that one section is being meshed.
[[nodiscard]] Result<MemoryCharge> chargeForMeshing(const Assets& assets, std::uint64_t quads);

} // namespace bakestone
