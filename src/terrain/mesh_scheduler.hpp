#pragma once

#include "terrain/hidden_models.hpp"
#include "terrain/mesh_store.hpp"
#include "terrain/mesh_workers.hpp"

namespace bakestone {

/// Keeps the meshes of a grid's shown columns up to date, nearest first.
class MeshScheduler {
public:
    /// Borrows all five.
    MeshScheduler(const Assets& assets, ColumnGrid& grid, HiddenModels& hidden, MeshStore& store,
                  Executor& executor)
        : assets_(assets), grid_(grid), hidden_(hidden), store_(store), workers_(assets, executor) {}
    MeshScheduler(const MeshScheduler&) = delete;
    MeshScheduler& operator=(const MeshScheduler&) = delete;

    /// Starts on the column, unless it has. A neighbour that is not loaded counts as air.
    void show(Column& column);
    void remesh(Column& column);
    /// Drops its meshes, before it or a neighbour is unloaded.
    void hide(Column& column);
    /// Remeshes what `changes` affect: before it returns if that is near a viewpoint, else in its turn.
    void apply(std::span<const SectionChange> changes, std::span<const SectionPos> viewpoints);
    /// The same, before it returns wherever they are.
    void applyNow(std::span<const SectionChange> changes);
    /// Marks as urgent the meshes around those of `edited` that are near a viewpoint.
    void hurry(std::span<const SectionPos> edited, std::span<const SectionPos> viewpoints);

    /// Takes in the workers' results, less those that an edit or an unloading has overtaken. What had no room
    /// waits again once there is some.
    void collect();
    /// Gives the workers the nearest waiting sections.
    void dispatch(std::span<const SectionPos> viewpoints);
    /// Meshes all that is waiting or with the workers, before it returns.
    void finish();
    /// Fails when there is no memory for the meshes of what is waiting, and a renderer's copy of them.
    [[nodiscard]] Result<void> checkRoom() const;

    [[nodiscard]] MeshWorkers& workers() { return workers_; }
    [[nodiscard]] std::size_t pending() const { return dirty_.size() + awaited_; }
    [[nodiscard]] std::uint64_t sectionsMeshed() const { return sectionsMeshed_; }

private:
    void setTicket(LoadedSection& section, std::uint64_t ticket);
    void invalidate(const SectionRef& where);
    /// Gives the sections that it has invalidated.
    [[nodiscard]] std::vector<SectionPos> invalidate(std::span<const SectionChange> changes);
    void meshNow(std::span<const SectionPos> positions, bool urgent);
    void publish(const SectionRef& where, std::shared_ptr<const SectionMesh> mesh, bool urgent);

    const Assets& assets_;
    ColumnGrid& grid_;
    HiddenModels& hidden_;
    MeshStore& store_;
    MeshWorkers workers_;
    std::vector<SectionPos> dirty_; ///< May name sections that have since been meshed or hidden.
    std::vector<FinishedMesh> finished_;
    std::size_t awaited_ = 0; ///< Sections that hold a ticket.
    std::uint64_t lastTicket_ = 0;
    std::uint64_t sectionsMeshed_ = 0;
};

} // namespace bakestone
