#include "terrain/column_streamer.hpp"

#include <algorithm>

namespace bakestone {
namespace {

/// Loading waits while the workers are this many sections behind.
constexpr std::size_t kLargestBacklog = 2048;
/// In updates. A generator that is only a little behind should not have the rim meshed twice.
constexpr std::uint8_t kPatience = 16;
/// After the view has shrunk, each update unloads about one in this many of what is left over.
constexpr std::size_t kUnloadingShare = 128;

} // namespace

void ColumnStreamer::replan() {
    wanted_.clear();
    unwanted_.clear();
    absent_.clear();
    const ViewArea& area = coverage_.area;
    const LoadedBoxes& boxes = coverage_.boxes;
    for (auto offset = area.offsets().rbegin(); offset != area.offsets().rend(); ++offset) {
        for (const SectionPos& viewpoint : coverage_.viewpoints.current()) {
            if (const ColumnPos position = columnOf(viewpoint) + *offset; grid_.find(position) == nullptr) {
                wanted_.push_back({position, area.isWithinRadius(*offset), area.isOnRim(*offset)});
            }
        }
    }
    for (auto position = boxes.columns().rbegin(); position != boxes.columns().rend(); ++position) {
        if (Column* column = grid_.find(*position); column == nullptr) {
            wanted_.push_back({*position, boxes.roleOf(*position) == LoadedBoxes::Role::Meshed});
        } else if (!column->shown) {
            showIfComplete(*column);
        } else if (isOnlyBorder(*position)) {
            scheduler_.hide(*column);
        }
    }
    for (const ColumnOutline& column : grid_.outlines()) {
        if (!isInView(column.position) && !boxes.roleOf(column.position)) {
            unwanted_.push_back(column.position);
        }
    }
}

void ColumnStreamer::advance(std::size_t mostColumns) {
    // Nobody is waiting for the rim, so its work is spread over more frames.
    const std::size_t most = !wanted_.empty() && wanted_.back().onRim ? (mostColumns + 3) / 4 : mostColumns;
    // Faster than loading, so that memory stays flat at any speed.
    unload(most + 1 + unwanted_.size() / kUnloadingShare);
    load(scheduler_.pending() < kLargestBacklog ? most : 0, kPatience);
}

void ColumnStreamer::finish() {
    unloadAll();
    load(wanted_.size(), 1);
}

std::size_t ColumnStreamer::pending() const {
    return unwanted_.size() +
           static_cast<std::size_t>(std::ranges::count_if(
               wanted_, [](const Wanted& column) { return column.required || column.refusals < kPatience; }));
}

void ColumnStreamer::unload(std::size_t most) {
    for (; most > 0 && !unwanted_.empty(); --most) {
        Column& column = *grid_.find(unwanted_.back());
        unwanted_.pop_back();
        for (Column* neighbour : column.around) {
            if (neighbour != nullptr) {
                scheduler_.hide(*neighbour);
            }
        }
        grid_.unload(column);
    }
}

void ColumnStreamer::load(std::size_t most, std::uint8_t patience) {
    for (std::size_t i = wanted_.size(); i-- > 0 && most > 0;) {
        Wanted& wanted = wanted_[i];
        if (grid_.find(wanted.position) == nullptr) {
            const Column* column = grid_.load(world_, wanted.position);
            if (column == nullptr) {
                if (!wanted.required && wanted.refusals < kPatience) {
                    ++wanted.refusals;
                    if (wanted.refusals >= patience) {
                        wanted.refusals = kPatience;
                        giveUpOn(wanted.position);
                    }
                }
                continue;
            }
            absent_.erase(wanted.position);
            for (Column* neighbour : column->around) {
                if (neighbour != nullptr && neighbour->shown) {
                    scheduler_.remesh(*neighbour); // It was meshed with air in this one's place.
                } else if (neighbour != nullptr) {
                    showIfComplete(*neighbour);
                }
            }
            --most;
        }
        wanted_.erase(wanted_.begin() + static_cast<std::ptrdiff_t>(i));
    }
}

void ColumnStreamer::giveUpOn(const ColumnPos& position) {
    absent_.insert(position);
    for (std::size_t i = 0; i < kColumnsAround; ++i) {
        if (Column* neighbour = grid_.find(position + offsetAround(i))) {
            showIfComplete(*neighbour);
        }
    }
}

void ColumnStreamer::showIfComplete(Column& column) {
    for (std::size_t i = 0; i < kColumnsAround; ++i) {
        if (column.around[i] == nullptr && !absent_.contains(column.position + offsetAround(i))) {
            return;
        }
    }
    if (!isOnlyBorder(column.position)) {
        scheduler_.show(column);
    }
}

bool ColumnStreamer::isOnlyBorder(const ColumnPos& position) const {
    return coverage_.boxes.roleOf(position) == LoadedBoxes::Role::Border && !isInView(position);
}

bool ColumnStreamer::isInView(const ColumnPos& position) const {
    return std::ranges::any_of(coverage_.viewpoints.current(), [&](const SectionPos& viewpoint) {
        return coverage_.area.keeps(position - columnOf(viewpoint));
    });
}

} // namespace bakestone
