#pragma once

#include <bakestone/scene/scenery.hpp>

namespace bakestone {

/// Lets one scenery serve the pieces of a world in turn, so that it opens its fonts and mobs once, and tells
/// of each fault once however often a piece comes round.
class SceneryLink {
public:
    /// An entity must have the same id each time, which is not 0 and is no other's.
    static void add(Scenery& scenery, SceneryId id, EntityRecord entity);
    /// Drops its entities and all that it has baked.
    static void clear(Scenery& scenery);
};

} // namespace bakestone
