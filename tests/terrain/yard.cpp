#include "terrain/yard.hpp"

#include <algorithm>

namespace bakestone::test {

const Assets& builtinAssets() {
    static const Assets assets = Assets::load().value();
    return assets;
}

StateId stateOf(std::string_view text) {
    return builtinAssets().state(text).value();
}

const SectionVertex& Face::vertexAt(const glm::dvec3& point) const {
    const auto* found =
        std::ranges::find_if(corners, [&](const glm::dvec3& at) { return gap(at, point) < 1e-3; });
    REQUIRE(found != corners.end());
    return quad[static_cast<std::size_t>(found - corners.begin())];
}

std::vector<Face> facesOf(const Terrain& terrain) {
    std::vector<Face> faces;
    for (const auto& [position, mesh] : meshesOf(terrain)) {
        for (const RenderLayer layer : {RenderLayer::Solid, RenderLayer::Cutout, RenderLayer::Translucent}) {
            for (const SectionQuad& quad : mesh.quadsOf(layer)) {
                Face& face = faces.emplace_back(Face{layer, quad});
                for (std::size_t i = 0; i < quad.size(); ++i) {
                    face.corners[i] = glm::dvec3(originOf(mesh.position)) + glm::dvec3(quad[i].position());
                    face.bounds.include(face.corners[i]);
                }
            }
        }
    }
    return faces;
}

MeshesByPosition meshesOf(const Terrain& terrain) {
    MeshesByPosition meshes;
    for (const MeshSlot& slot : terrain.meshes()) {
        if (slot.mesh) {
            meshes[{slot.mesh->position.x, slot.mesh->position.y, slot.mesh->position.z}] = *slot.mesh;
        }
    }
    return meshes;
}

void Yard::fill(const BlockBox& box, std::string_view state) {
    world.fill(box, stateOf(state));
    if (terrain_) {
        terrain_->blocksChanged(box);
    }
}

Terrain& Yard::terrain() {
    if (!terrain_) {
        terrain_.emplace(builtinAssets(), world, TerrainOptions{.viewDistance = 0, .executor = &inline_});
    }
    terrain_->load(world.bounds());
    return *terrain_;
}

std::vector<Face> Yard::faces(const BlockPos& block, Direction direction, bool fluid) {
    std::vector<Face> found = faces();
    std::erase_if(found, [&](const Face& face) {
        const glm::dvec3 behind = face.bounds.center() - glm::dvec3(offsetOf(direction)) * 1e-4;
        return face.direction() != direction || blockAt(behind) != block || face.quad[0].isFluid() != fluid;
    });
    return found;
}

Face Yard::face(const BlockPos& block, Direction direction, bool fluid) {
    const std::vector<Face> found = faces(block, direction, fluid);
    REQUIRE(found.size() == 1);
    return found.front();
}

bool Hills::readSection(const SectionPos& position, SectionData& out) const {
    const StateId stone = stateOf("stone");
    const BlockPos origin = originOf(position);
    for (std::size_t place = 0; place < 256; ++place) {
        const BlockPos foot = origin + cellOffset(place);
        const int ground = 17 + ((foot.x >> 2) * 7 + (foot.z >> 2) * 3 + 1000) % 5;
        const bool hollow = (foot.x & 7) < 5 && (foot.z & 15) != 9;
        for (int y = 0; y < kSectionSide; ++y) {
            const bool inCave = hollow && foot.y + y > -12 && foot.y + y < -7;
            out.states[place + static_cast<std::size_t>(y) * 256] =
                foot.y + y <= ground && !inCave ? stone : StateId::Air;
        }
    }
    for (const auto& [at, state] : edits) {
        if (const BlockPos block(at[0], at[1], at[2]); sectionOf(block) == position) {
            out.states[cellOf(block)] = state;
        }
    }
    return true;
}

} // namespace bakestone::test
