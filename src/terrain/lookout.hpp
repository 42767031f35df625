#pragma once

#include "terrain/mesh_scheduler.hpp"

namespace bakestone {

/// Looks in every direction from each viewpoint, a few columns in each update, and has the sealed sections
/// that it sees meshed by the workers before a camera turns to them.
///
/// It only saves time. A picture never depends on it, since a renderer asks for whatever else it sees.
class Lookout {
public:
    /// Borrows all four.
    Lookout(const Coverage& coverage, ColumnGrid& grid, const MeshStore& store, MeshScheduler& scheduler)
        : coverage_(coverage), grid_(grid), store_(store), scheduler_(scheduler) {}

    void advance();
    void finish();
    /// Whether there may be more to find.
    [[nodiscard]] bool isBusy() const { return eye_ < eyes_.size() || isStale(); }

private:
    [[nodiscard]] bool isStale() const;
    void begin();
    void look(std::size_t mostColumns);
    void sweep(Column& column, const SectionPos& eye);

    const Coverage& coverage_;
    ColumnGrid& grid_;
    const MeshStore& store_;
    MeshScheduler& scheduler_;

    std::vector<SectionPos> eyes_; ///< The viewpoints when the last round began.
    std::uint64_t sightRevision_ = 0;
    std::size_t eye_ = 0;
    std::size_t offset_ = 0; ///< Of the view area: the next column to sweep.
};

} // namespace bakestone
