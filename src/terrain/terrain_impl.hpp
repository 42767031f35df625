#pragma once

#include "terrain/mesh_scheduler.hpp"
#include "terrain/view_area.hpp"

#include <bakestone/core/executor.hpp>

#include <optional>

namespace bakestone {

struct Terrain::Impl {
    Impl(const Assets& source, const World& host, const TerrainOptions& settings);

    void moveCamera(const SectionPos& section);
    /// Starts the streaming over, after the camera's column or the view distance has changed.
    void replan();
    void takeEdits();
    /// How many columns this update may load.
    [[nodiscard]] std::size_t columnBudget() const;
    void unloadColumns(std::size_t most);
    void loadColumns(std::size_t most);
    void pin(std::span<const ColumnPos> columns);
    void finish();
    /// Makes the grid and the meshes anew, with the present assets.
    void rebuild();

    Assets assets;
    const World& world;
    TerrainOptions options;
    std::unique_ptr<ThreadPool> ownPool;
    MeshStore store;
    std::optional<ColumnGrid> grid;
    std::optional<MeshScheduler> scheduler;

    ViewArea area;
    std::optional<SectionPos> camera;
    std::vector<ColumnPos> wanted;   ///< Not loaded yet, with the nearest last.
    std::vector<ColumnPos> unwanted; ///< Loaded, and too far away.
    std::vector<ColumnPos> pinned;   ///< As `load` was given them.
    std::vector<SectionPos> edited;
    std::vector<SectionChange> changes;
    std::uint64_t meshedBeforeRebuild = 0;
    double meshSeconds = 0.0;

    std::array<Texture, 10> breakingStages;
};

} // namespace bakestone
