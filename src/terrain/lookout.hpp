#pragma once

#include "terrain/mesh_scheduler.hpp"

namespace bakestone {

/// Looks in every direction from each viewpoint, a row or two of columns in each update, and has the sealed
/// sections that it sees meshed by the workers before a camera turns to them.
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
    void look(int mostRows);
    /// From the column in line with the eye outward, as far as the view reaches and columns are loaded.
    void sweepRow(int z, const SectionPos& eye);
    void sweep(Column& column, const SectionPos& eye);

    const Coverage& coverage_;
    ColumnGrid& grid_;
    const MeshStore& store_;
    MeshScheduler& scheduler_;

    std::vector<SectionPos> eyes_; ///< The viewpoints when the last round began.
    std::uint64_t sightRevision_ = 0;
    std::size_t eye_ = 0;
    int row_ = 0; ///< The next to sweep. Rows take turns on the two sides of the eye, outward.
};

} // namespace bakestone
