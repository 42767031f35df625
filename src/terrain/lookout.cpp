#include "terrain/lookout.hpp"

#include "core/prefetch.hpp"

#include <limits>

namespace bakestone {

void Lookout::advance() {
    if (eye_ >= eyes_.size() && isStale()) {
        begin();
    }
    // About 32 updates for a wide view, and one for a narrow one.
    constexpr int kColumns = 128;
    const int width = 2 * coverage_.area.radius() + 1;
    look(std::max(kColumns / width, width / 32));
}

void Lookout::finish() {
    if (isStale()) {
        begin();
    }
    look(std::numeric_limits<int>::max());
}

bool Lookout::isStale() const {
    return store_.sealedCount() > 0 && (sightRevision_ != store_.sightRevision() ||
                                        !std::ranges::equal(eyes_, coverage_.viewpoints.current()));
}

void Lookout::begin() {
    eyes_.assign(coverage_.viewpoints.current().begin(), coverage_.viewpoints.current().end());
    sightRevision_ = store_.sightRevision();
    eye_ = 0;
    row_ = 0;
}

void Lookout::look(int mostRows) {
    for (; eye_ < eyes_.size(); ++eye_, row_ = 0) {
        for (; row_ <= 2 * coverage_.area.radius(); ++row_) {
            if (mostRows-- == 0) {
                return;
            }
            sweepRow(row_ % 2 == 0 ? row_ / 2 : -(row_ + 1) / 2, eyes_[eye_]);
        }
    }
}

void Lookout::sweepRow(int z, const SectionPos& eye) {
    Column* middle = grid_.find(ColumnPos(eye.x, eye.z + z));
    if (middle == nullptr) {
        return;
    }
    sweep(*middle, eye);
    for (const int step : {-1, 1}) {
        Column* column = middle->neighbour(step, 0);
        for (int x = 1; column != nullptr && x <= coverage_.area.radius(); ++x) {
            Column* next = column->neighbour(step, 0);
            if (next != nullptr) {
                prefetch(std::as_bytes(std::span(next->views)));
                prefetch(next->neighbour(step, 0));
            }
            sweep(*std::exchange(column, next), eye);
        }
    }
}

/// As `VisibleSections` does, but what has no sight lines yet is taken to be a wall.
void Lookout::sweep(Column& column, const SectionPos& eye) {
    const ColumnPos gap = columnOf(eye) - column.position;
    const glm::ivec2 back = glm::sign(gap);
    const Column* besideX = back.x != 0 ? column.neighbour(back.x, 0) : nullptr;
    const Column* besideZ = back.y != 0 ? column.neighbour(0, back.y) : nullptr;
    const bool near = std::max(std::abs(gap.x), std::abs(gap.y)) <= Coverage::kNearReach;
    const int levels = static_cast<int>(column.views.size());
    const int eyeLevel = eye.y - grid_.bottom();

    const auto visit = [&](int level, Direction sideY, unsigned besideY) {
        const auto index = static_cast<std::size_t>(level);
        SectionView& view = column.views[index];
        unsigned entered = gap == ColumnPos(0) && level == eyeLevel ? 1 : 0;
        unsigned leaving = entered * SectionView::kAllSides;
        const auto enter = [&](Direction side, unsigned before) {
            const unsigned open = before >> indexOf(opposite(side)) & 1U;
            entered |= open;
            leaving |= view.sightLines[indexOf(side)] * open;
        };
        enter(back.x < 0 ? Direction::West : Direction::East,
              besideX != nullptr ? besideX->views[index].exits : 0);
        enter(back.y < 0 ? Direction::North : Direction::South,
              besideZ != nullptr ? besideZ->views[index].exits : 0);
        enter(sideY, besideY);
        leaving = (leaving & SectionView::kInsideGround) != 0 ? 0 : leaving;
        view.exits = leaving & SectionView::kAllSides;
        if (view.sealed && (entered != 0 || (near && std::abs(level - eyeLevel) <= Coverage::kNearReach))) {
            scheduler_.unseal({&column, index});
        }
        return leaving;
    };
    unsigned before = eyeLevel < 0 ? SectionView::kAllSides : 0;
    for (int level = std::max(eyeLevel, 0); level < levels; ++level) {
        before = visit(level, Direction::Down, before);
    }
    const int above = std::clamp(eyeLevel, 0, levels);
    before = above == levels ? SectionView::kAllSides : column.views[static_cast<std::size_t>(above)].exits;
    for (int level = above - 1; level >= 0; --level) {
        before = visit(level, Direction::Up, before);
    }
}

} // namespace bakestone
