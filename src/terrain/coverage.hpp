#pragma once

#include "terrain/grid_maths.hpp"
#include "terrain/loaded_boxes.hpp"
#include "terrain/view_area.hpp"
#include "terrain/viewpoints.hpp"

#include <limits>

namespace bakestone {

/// What a host has asked a terrain to hold.
struct Coverage {
    /// In sections along each axis: it takes in every block within 48, and the sections that touch it.
    static constexpr int kNearReach = 4;

    ViewArea area;
    Viewpoints viewpoints;
    LoadedBoxes boxes;

    /// Whether a player at a viewpoint is about to touch it or see into it.
    [[nodiscard]] bool isNear(const SectionPos& section) const {
        return std::ranges::any_of(viewpoints.current(), [&](const SectionPos& viewpoint) {
            return BlockBox{viewpoint - kNearReach, viewpoint + kNearReach}.contains(section);
        });
    }

    /// From the nearest viewpoint, in sections.
    [[nodiscard]] double squaredGapTo(const SectionPos& section) const {
        double least = std::numeric_limits<double>::max();
        for (const SectionPos& viewpoint : viewpoints.current()) {
            const glm::dvec3 gap(section - viewpoint);
            least = std::min(least, gap.x * gap.x + gap.y * gap.y + gap.z * gap.z);
        }
        return least;
    }
};

} // namespace bakestone
