#pragma once

#include <bakestone/core/direction.hpp>
#include <bakestone/core/glm.hpp>

#include <memory>
#include <optional>

namespace bakestone {

/// How one of a model's `bakestone:parts` moves, with all that it holds. Lengths are sixteenths of a block.
struct PartJoint {
    std::shared_ptr<const PartJoint> parent; ///< Null for the model's root, which never moves.
    glm::mat4 frame{1.0F};                   ///< From the part's own space, at rest, to the model's.
    glm::vec3 degrees{0.0F};                 ///< At an amount of 1: about its own x, then y, then z.
    glm::vec3 shift{0.0F};
    std::optional<Direction> partner; ///< The neighbour that moves with it, before the model is turned.

    /// From where it rests in the model to where that amount takes it.
    [[nodiscard]] glm::mat4 movedBy(float amount) const;
};

} // namespace bakestone
