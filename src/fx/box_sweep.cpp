#include "fx/box_sweep.hpp"

#include "terrain/grid_maths.hpp"

#include <bakestone/terrain/terrain.hpp>

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace bakestone {
namespace {

/// Rounding can leave a point that was put on a surface this far under it.
constexpr double kBoxSkin = 1e-3;
constexpr int kLongestSweep = 16;

std::optional<Contact> entryInto(const Box& box, const glm::dvec3& start, const glm::dvec3& move) {
    Contact entry{.share = std::numeric_limits<double>::lowest()};
    double exit = 1.0;
    for (int axis = 0; axis < 3; ++axis) {
        if (move[axis] == 0.0) {
            if (start[axis] < box.min[axis] || start[axis] > box.max[axis]) {
                return std::nullopt;
            }
            continue;
        }
        const double low = (box.min[axis] - start[axis]) / move[axis];
        const double high = (box.max[axis] - start[axis]) / move[axis];
        if (std::min(low, high) > entry.share) {
            entry = {std::min(low, high), axis};
        }
        exit = std::min(exit, std::max(low, high));
    }
    const bool enters = entry.share <= exit && entry.share * std::abs(move[entry.axis]) >= -kBoxSkin;
    return enters && exit > 0.0 ? std::optional(entry) : std::nullopt;
}

} // namespace

std::optional<Contact> sweepPoint(const Terrain& terrain, const glm::dvec3& start, const glm::dvec3& move) {
    const double length = glm::length(move);
    if (!std::isnormal(length)) {
        return std::nullopt;
    }
    // A block's length at a time, so that a long diagonal does not search the whole box around it.
    std::optional<Contact> first;
    for (int done = 0; done < kLongestSweep && done < length && !first; ++done) {
        const glm::dvec3 from = start + move * (done / length);
        const glm::dvec3 to = start + move * std::min((done + 1) / length, 1.0);
        const BlockBox cells{nearestBlock(glm::min(from, to)), nearestBlock(glm::max(from, to))};
        forEachIn(cells, [&](const BlockPos& cell) {
            for (const Box& box : terrain.boxesAt(cell)) {
                const std::optional<Contact> contact = entryInto(box, start - glm::dvec3(cell), move);
                if (contact && (!first || contact->share < first->share)) {
                    first = contact;
                }
            }
        });
    }
    return first;
}

} // namespace bakestone
