#include "game/kit/body.hpp"

#include <algorithm>
#include <cmath>

namespace game {
namespace {

constexpr int kUpright = 1;
/// Boxes that overlap by less than this only touch.
constexpr double kTouching = 1e-6;

/// How much of `distance` along an axis `mover` can go before it meets `solid`.
double stopAt(const WorldBox& solid, const WorldBox& mover, int axis, double distance) {
    for (const int across : {(axis + 1) % 3, (axis + 2) % 3}) {
        if (mover.max[across] <= solid.min[across] + kTouching ||
            mover.min[across] >= solid.max[across] - kTouching) {
            return distance;
        }
    }
    if (distance > 0.0 && mover.max[axis] <= solid.min[axis] + kTouching) {
        return std::min(distance, solid.min[axis] - mover.max[axis]);
    }
    if (distance < 0.0 && mover.min[axis] >= solid.max[axis] - kTouching) {
        return std::max(distance, solid.max[axis] - mover.min[axis]);
    }
    return distance;
}

/// Moves the body along one axis as far as the blocks allow, and says how far that was.
double slide(Body& body, const Terrain& terrain, int axis, double distance) {
    const WorldBox mover = body.box();
    WorldBox swept = mover;
    (distance > 0.0 ? swept.max : swept.min)[axis] += distance;
    const BlockPos low = blockAt(swept.min);
    const BlockPos high = blockAt(swept.max);
    for (BlockPos cell = low; cell.y <= high.y; ++cell.y) {
        for (cell.z = low.z; cell.z <= high.z; ++cell.z) {
            for (cell.x = low.x; cell.x <= high.x; ++cell.x) {
                const glm::dvec3 corner(cell);
                for (const Box& box : terrain.boxesAt(cell)) {
                    const WorldBox solid{corner + glm::dvec3(box.min), corner + glm::dvec3(box.max)};
                    distance = stopAt(solid, mover, axis, distance);
                }
            }
        }
    }
    body.position[axis] += distance;
    return distance;
}

/// Goes sideways as a walker does: lifted by a step's height, across, and down again.
double stride(Body& body, const Terrain& terrain, int axis, double distance) {
    const glm::dvec3 start = body.position;
    const double lift = body.onGround ? slide(body, terrain, kUpright, Body::kStepHeight) : 0.0;
    const double moved = slide(body, terrain, axis, distance);
    slide(body, terrain, kUpright, -lift);
    if (!terrain.groundBelow(body.position, Body::kLongestDrop) &&
        terrain.groundBelow(start, Body::kLongestDrop)) {
        body.position = start;
        return 0.0;
    }
    return moved;
}

} // namespace

void Body::steer(const glm::dvec3& wanted, double strength) {
    const glm::dvec3 needed = flat(wanted - velocity) * mass / kTickSeconds;
    force += needed * (strength / std::max(strength, glm::length(needed)));
}

void Body::step(const Terrain& terrain) {
    velocity += (force / mass - kUp * (flies ? 0.0 : kGravity)) * kTickSeconds;
    force = glm::dvec3(0.0);

    const glm::dvec3 wanted = velocity * kTickSeconds;
    const bool stopped = slide(*this, terrain, kUpright, wanted.y) != wanted.y;
    onGround = stopped && wanted.y < 0.0;
    velocity.y = stopped ? 0.0 : velocity.y;

    blocked = false;
    for (const int axis : {0, 2}) {
        if ((flies ? slide : stride)(*this, terrain, axis, wanted[axis]) != wanted[axis]) {
            velocity[axis] = 0.0;
            blocked = true;
        }
    }
}

WorldBox Body::box() const {
    return {position - glm::dvec3(radius, 0.0, radius), position + glm::dvec3(radius, height, radius)};
}

} // namespace game
