#pragma once

#include "core/memory_budget.hpp"
#include "scene/painter.hpp"
#include "terrain/hidden_models.hpp"

#include <vector>

namespace bakestone {

/// A question that a painter asked of its surroundings, and the answer.
struct Reading {
    enum class Kind : std::uint8_t { Light, State, Ground, Lowest, Highest };

    Kind kind = Kind::Light;
    glm::dvec3 point{0.0};
    double reach = 0.0;
    std::optional<double> answer;

    bool operator==(const Reading&) const = default;
};

struct Still {
    Material material;
    StillMesh mesh;
};

/// All that has come of painting one thing.
struct Painted {
    /// Quads whose order among those of other things does not matter, so that their section draws them as
    /// one.
    struct Piece {
        Material material;
        std::vector<QuadVertices> fresh; ///< Until they are merged into `mesh`.
        StillMesh mesh;
        std::size_t first = 0;
        std::size_t count = 0;

        [[nodiscard]] std::span<const QuadVertices> quads() const {
            return mesh ? mesh.quads().subspan(first, count) : std::span(fresh);
        }
    };

    /// Blended surfaces, in their order.
    struct Group {
        glm::dvec3 center{0.0};
        std::vector<Still> stills;
    };

    struct PlacedMover {
        Mover mover;
        Sight sight = Sight::Near;
    };

    std::vector<Piece> pieces;
    std::vector<Group> groups;
    std::vector<PlacedMover> movers;
    AnimatedBlock animated;
    HiddenModels::Token hidden;
    std::vector<Reading> readings;
    std::vector<ResourceId> undrawn;
    WorldBox bounds;
    MemoryCharge charge;
};

} // namespace bakestone
