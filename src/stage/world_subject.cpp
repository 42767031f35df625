#include "stage/world_subject.hpp"

#include <bakestone/io/glb_writer.hpp>

namespace bakestone {

const Terrain* WorldSubject::terrain() {
    if (!terrain_) {
        terrain_.emplace(assets(), world_, TerrainOptions{.viewDistance = 0, .executor = executor_});
        terrain_->load(world_.bounds());
    }
    return &*terrain_;
}

void WorldSubject::setBlock(const BlockPos& position, StateId state) {
    world_.setBlock(position, state);
    if (terrain_) {
        terrain_->blockChanged(position);
        terrain_->load({position, position});
        terrain_->finish();
    }
}

Result<std::vector<std::byte>> WorldSubject::toGlb(double seconds) {
    const BlockBox bounds = world_.bounds();
    DrawList list(bounds.empty() ? glm::dvec3(0.0) : glm::dvec3(bounds.min));
    render(list, seconds);
    GlbWriter glb(list.origin());
    glb.add(*terrain());
    glb.add(list);
    return glb.encode();
}

} // namespace bakestone
