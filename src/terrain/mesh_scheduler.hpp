#pragma once

#include "terrain/column_grid.hpp"
#include "terrain/mesh_store.hpp"
#include "terrain/mesh_workers.hpp"

#include <optional>

namespace bakestone {

/// Keeps the meshes of a grid's surrounded columns up to date, nearest first.
class MeshScheduler {
public:
    /// Borrows all three. It leaves no mesh in the store when it ends.
    MeshScheduler(const Assets& assets, ColumnGrid& grid, MeshStore& store, Executor& executor)
        : grid_(grid), store_(store), workers_(assets, executor) {}
    MeshScheduler(const MeshScheduler&) = delete;
    MeshScheduler& operator=(const MeshScheduler&) = delete;
    ~MeshScheduler();

    /// Starts on the column if it is surrounded.
    void show(Column& column);
    /// Drops its meshes, before it or a neighbour is unloaded.
    void hide(Column& column);
    /// Remeshes what `changes` affect: before it returns if that is near `camera`, else in its turn.
    void apply(std::span<const SectionChange> changes, const std::optional<SectionPos>& camera);

    /// Takes in the workers' results, less those that an edit or an unloading has overtaken.
    void collect();
    /// Gives the workers the nearest waiting sections.
    void dispatch(const SectionPos& camera);
    /// Meshes all that is waiting or with the workers, before it returns.
    void finish();

    [[nodiscard]] std::size_t pending() const { return dirty_.size() + awaited_; }
    [[nodiscard]] std::uint64_t sectionsMeshed() const { return sectionsMeshed_; }

private:
    void setTicket(LoadedSection& section, std::uint64_t ticket);
    void invalidate(const SectionRef& where);
    void meshNow(std::span<const SectionPos> positions);
    void publish(const SectionRef& where, std::shared_ptr<const SectionMesh> mesh, bool urgent);

    ColumnGrid& grid_;
    MeshStore& store_;
    MeshWorkers workers_;
    std::vector<SectionPos> dirty_; ///< May name sections that have since been meshed or hidden.
    std::vector<FinishedMesh> finished_;
    std::size_t awaited_ = 0; ///< Sections that hold a ticket.
    std::uint64_t lastTicket_ = 0;
    std::uint64_t sectionsMeshed_ = 0;
};

} // namespace bakestone
