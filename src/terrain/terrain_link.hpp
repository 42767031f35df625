#pragma once

#include "terrain/hidden_models.hpp"

#include <bakestone/terrain/terrain.hpp>

namespace bakestone {

struct Camera;

/// The inside of a terrain, for one call of what follows it.
class TerrainLink {
public:
    /// From the `watch` of a terrain that the caller may change. It throws if that has gone.
    explicit TerrainLink(const std::weak_ptr<const void>& watched);

    [[nodiscard]] const Terrain& terrain() const { return terrain_; }
    [[nodiscard]] const ColumnGrid& grid() const;
    [[nodiscard]] const World& world() const;
    /// Whether it loads around viewpoints, and not only boxes.
    [[nodiscard]] bool streams() const;
    /// It changes whenever a block, a record, light or a mesh may have.
    [[nodiscard]] std::uint64_t revision() const;
    /// See `lightOnBlock`.
    [[nodiscard]] Light lightOn(const BlockPos& position) const;

    [[nodiscard]] HiddenModels::Token hideModel(const BlockPos& position, StateId state) const;
    /// Meshes the sections whose hidden models have changed, for the very next frame.
    void remeshHidden() const;
    /// Just before `Terrain::load` of that box: reads it, and has that call pass over what is buried from
    /// the camera. Unload it before drawing from anywhere else.
    void readFor(const BlockBox& box, const Camera& camera) const;

private:
    Terrain terrain_;
};

} // namespace bakestone
