#pragma once

#include "terrain/cell_models.hpp"
#include "terrain/column_streamer.hpp"

#include <bakestone/core/executor.hpp>

#include <optional>

namespace bakestone {

struct Terrain::Impl {
    Impl(const Assets& source, const World& host, const TerrainOptions& settings);

    /// An update's work, once the viewpoints are set.
    void advance(bool viewpointsMoved);
    void takeEdits();
    void remeshHidden();
    void meshAll();
    /// Marks the meshes of the loaded boxes, and as urgent those that are newer than a revision.
    void markBoxes(std::uint64_t urgentAfter);
    /// Makes the grid and all that borrows it, empty.
    void start();
    /// Reads and meshes anew what was loaded, with the present assets, and keeps each section in its slot.
    void rebuild();
    /// Fails when the columns alone are more than the memory that is left.
    [[nodiscard]] Result<void> checkRoomFor(std::span<const ColumnPos> columns) const;

    Assets assets;
    const World& world;
    TerrainOptions options;
    std::unique_ptr<ThreadPool> ownPool;
    Coverage coverage;
    CellModels cellModels;
    std::shared_ptr<HiddenModels> hidden = std::make_shared<HiddenModels>(); ///< Its tokens may outlive this.
    MeshStore store;
    std::optional<ColumnGrid> grid;
    std::optional<MeshScheduler> scheduler;
    std::optional<ColumnStreamer> streamer;

    std::vector<SectionPos> edited;
    std::vector<BlockBox> editedBoxes; ///< They may reach columns that are not loaded.
    std::vector<SectionChange> changes;
    std::uint64_t meshedBeforeRebuild = 0;
    double meshSeconds = 0.0;

    std::array<Texture, 10> breakingStages;
};

} // namespace bakestone
