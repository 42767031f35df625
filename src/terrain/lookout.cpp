#include "terrain/lookout.hpp"

#include <limits>

namespace bakestone {
namespace {

constexpr std::size_t kColumnsPerLook = 128;
/// In updates, for one viewpoint.
constexpr std::size_t kLongestLook = 32;

} // namespace

void Lookout::advance() {
    if (eye_ >= eyes_.size() && isStale()) {
        begin();
    }
    look(std::max(kColumnsPerLook, coverage_.area.offsets().size() / kLongestLook));
}

void Lookout::finish() {
    if (isStale()) {
        begin();
    }
    look(std::numeric_limits<std::size_t>::max());
}

bool Lookout::isStale() const {
    return store_.sealedCount() > 0 && (sightRevision_ != store_.sightRevision() ||
                                        !std::ranges::equal(eyes_, coverage_.viewpoints.current()));
}

void Lookout::begin() {
    eyes_.assign(coverage_.viewpoints.current().begin(), coverage_.viewpoints.current().end());
    sightRevision_ = store_.sightRevision();
    eye_ = 0;
    offset_ = 0;
}

void Lookout::look(std::size_t mostColumns) {
    // Nearest first, so that a column comes after the two on the eye's side.
    const std::vector<ColumnPos>& offsets = coverage_.area.offsets();
    for (; eye_ < eyes_.size(); ++eye_, offset_ = 0) {
        for (; offset_ < offsets.size(); ++offset_) {
            if (mostColumns-- == 0) {
                return;
            }
            if (Column* column = grid_.find(columnOf(eyes_[eye_]) + offsets[offset_])) {
                sweep(*column, eyes_[eye_]);
            }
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
        bool entered = gap == ColumnPos(0) && level == eyeLevel;
        unsigned leaving = entered ? SectionView::kAllSides : 0;
        const auto enter = [&](Direction side, unsigned before) {
            if ((before >> indexOf(opposite(side)) & 1U) != 0) {
                entered = true;
                leaving |= view.sightLines[indexOf(side)];
            }
        };
        enter(back.x < 0 ? Direction::West : Direction::East, besideX != nullptr ? besideX->views[index].exits : 0);
        enter(back.y < 0 ? Direction::North : Direction::South, besideZ != nullptr ? besideZ->views[index].exits : 0);
        enter(sideY, besideY);
        view.exits = (leaving & SectionView::kInsideGround) != 0 ? 0 : static_cast<std::uint8_t>(leaving);
        if (view.slot != SectionView::kNoSlot &&
            (entered || (near && std::abs(level - eyeLevel) <= Coverage::kNearReach))) {
            scheduler_.unseal({&column, index});
        }
        return view.exits;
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
