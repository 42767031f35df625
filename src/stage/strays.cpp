#include "stage/strays.hpp"

#include <algorithm>
#include <cstddef>

namespace bakestone {
namespace {

/// How far a thing may always stick out of the scene, in blocks. Out of a large one, by half its width.
constexpr double kLeastReach = 16.0;

double longestOf(const glm::dvec3& sides) {
    return std::max({sides.x, sides.y, sides.z});
}

double overhang(const WorldBox& thing, const WorldBox& scene) {
    return longestOf(glm::max(scene.min - thing.min, thing.max - scene.max));
}

/// The one that sticks out least from the point which has as many things on one side as on the other.
WorldBox middlemost(std::vector<WorldBox>& things) {
    const auto half = things.begin() + std::ssize(things) / 2;
    glm::dvec3 median(0.0);
    for (int axis = 0; axis < 3; ++axis) {
        std::ranges::nth_element(things, half, {}, [&](const WorldBox& box) { return box.center()[axis]; });
        median[axis] = half->center()[axis];
    }
    return std::ranges::min(things, {}, [&](const WorldBox& box) { return overhang(box, {median, median}); });
}

} // namespace

std::vector<WorldBox> takeStrays(std::vector<WorldBox>& things, const BlockBox& blocks) {
    std::erase_if(things, [](const WorldBox& box) { return box.empty(); });
    if (things.empty()) {
        return {};
    }
    WorldBox scene =
        blocks.empty() ? middlemost(things) : WorldBox{glm::dvec3(blocks.min), glm::dvec3(blocks.max) + 1.0};

    // The scene grows by each thing that it takes in, so that a long row of them is whole.
    std::ranges::sort(things, {}, [seed = scene](const WorldBox& box) { return overhang(box, seed); });
    std::vector<WorldBox> kept;
    std::vector<WorldBox> strays;
    for (const WorldBox& thing : things) {
        const bool belongs = overhang(thing, scene) <= std::max(kLeastReach, longestOf(scene.size()) / 2.0);
        (belongs ? kept : strays).push_back(thing);
        scene.include(belongs ? thing : WorldBox());
    }
    things = std::move(kept);
    return strays;
}

} // namespace bakestone
