#pragma once

#include <glm/vec3.hpp>

#include <optional>

namespace bakestone {

class Terrain;

/// Where a moving point meets a box.
struct Contact {
    double share = 0.0; ///< Of the whole move.
    int axis = 0;       ///< That the struck face lies across.
};

/// The first of the terrain's boxes that a point enters on its way from `start`. A box that it starts deep
/// inside does not stop it, and it is followed for 16 blocks at most.
[[nodiscard]] std::optional<Contact> sweepPoint(const Terrain& terrain, const glm::dvec3& start,
                                                const glm::dvec3& move);

} // namespace bakestone
