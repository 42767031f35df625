#pragma once

#include "terrain/mesh_scheduler.hpp"

#include <unordered_set>

namespace bakestone {

/// Brings a grid's columns into line with a coverage, and says which of them are to be meshed.
class ColumnStreamer {
public:
    /// Borrows all four.
    ColumnStreamer(const World& world, const Coverage& coverage, ColumnGrid& grid, MeshScheduler& scheduler)
        : world_(world), coverage_(coverage), grid_(grid), scheduler_(scheduler) {}

    /// Starts over, after the coverage has changed.
    void replan();

    /// One update's work: it loads at most that many columns, nearest first.
    void advance(std::size_t mostColumns);
    /// Loads all that the world has ready, and unloads all that is no longer covered.
    void finish();
    void unloadAll() { unload(unwanted_.size()); }

    /// How many columns it is waiting for, or has yet to unload.
    [[nodiscard]] std::size_t pending() const;
    [[nodiscard]] bool isUnloading() const { return !unwanted_.empty(); }

private:
    struct Wanted {
        ColumnPos position{0};
        /// Otherwise it only borders on those that are, and the world may never have it.
        bool required = false;
        bool onRim = false;
        std::uint8_t refusals = 0;
    };

    void unload(std::size_t most);
    /// A column that is not required is given up on once it has been refused `patience` times.
    void load(std::size_t most, std::uint8_t patience);
    void giveUpOn(const ColumnPos& position);
    void showIfComplete(Column& column);
    /// Whether it is loaded only for the sake of a box's columns beside it.
    [[nodiscard]] bool isOnlyBorder(const ColumnPos& position) const;
    [[nodiscard]] bool isInView(const ColumnPos& position) const;

    const World& world_;
    const Coverage& coverage_;
    ColumnGrid& grid_;
    MeshScheduler& scheduler_;

    std::vector<Wanted> wanted_;      ///< Not loaded yet, with the nearest last. It may name a column twice.
    std::vector<ColumnPos> unwanted_; ///< Loaded, and no longer covered.
    /// Those of `wanted_` that their neighbours no longer wait for. They are still asked for.
    std::unordered_set<ColumnPos, GridHash> absent_;
};

} // namespace bakestone
