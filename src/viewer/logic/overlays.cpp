#include "viewer/logic/overlays.hpp"

#include <bakestone/entity/posed_mob.hpp>
#include <bakestone/terrain/terrain.hpp>

#include <glm/geometric.hpp>

#include <algorithm>
#include <map>

namespace viewer {

using namespace bakestone;

namespace {

constexpr Color kWire = Color::fromRgb(0x9FF3FF);
constexpr Color kChosen = Color::fromRgb(0xFFC94D);

template <class Corners, class Place>
void addEdges(DrawList& list, const Corners& corners, Place place) {
    for (std::size_t i = 0; i < corners.size(); ++i) {
        list.addLine(place(corners[i]), place(corners[(i + 1) % corners.size()]), kWire);
    }
}

/// How many blocks the picture is high, at that point.
float pictureHeightAt(const glm::dvec3& point, const Camera& camera) {
    return 2.0F / camera.projection[1][1] *
           (camera.isOrthographic() ? 1.0F : std::abs(camera.project(point).z));
}

/// A line that shows through everything. `width` is in picture heights.
void addMark(DrawList& list, const glm::dvec3& from, const glm::dvec3& to, Color color, float width,
             const Camera& camera) {
    const Segment line{{list.relative(from), width * pictureHeightAt(from, camera), color},
                       {list.relative(to), width * pictureHeightAt(to, camera), color}};
    list.addSegments({&line, 1}, {.blend = Blend::Translucent,
                                  .alphaCutoff = 0.0F,
                                  .cull = Cull::None,
                                  .depth = Depth::Off,
                                  .lighting = Lighting::Unlit});
}

/// Marks are one group at the eye, so that they are drawn after everything that is blended.
class Marks {
public:
    Marks(DrawList& list, const Camera& camera) : list_(list) {
        list_.beginGroup(list_.relative(camera.position));
    }
    Marks(const Marks&) = delete;
    Marks& operator=(const Marks&) = delete;
    ~Marks() { list_.endGroup(); }

private:
    DrawList& list_;
};

/// `length` is in picture heights.
void addAxes(DrawList& list, const glm::dmat4& matrix, float length, const Camera& camera) {
    constexpr std::array kColors = {Color::fromRgb(0xFF5A5A), Color::fromRgb(0x6BE36B),
                                    Color::fromRgb(0x5AA0FF)};
    const glm::dvec3 pivot(matrix[3]);
    for (int axis = 0; axis < 3; ++axis) {
        if (const double scale = glm::length(glm::dvec3(matrix[axis])); scale > 0.0) {
            const double reach = length * pictureHeightAt(pivot, camera) / scale;
            addMark(list, pivot, pivot + glm::dvec3(matrix[axis]) * reach, kColors[axis], length / 12.0F,
                    camera);
        }
    }
}

void addTerrainWireframe(DrawList& list, const Terrain& terrain) {
    constexpr std::size_t kMostQuads = 40'000;
    std::multimap<float, const SectionMesh*> byDistance;
    for (const MeshSlot& slot : terrain.meshes()) {
        if (slot.mesh) {
            byDistance.emplace(glm::length(list.relative(originOf(slot.mesh->position)) + 8.0F),
                               slot.mesh.get());
        }
    }
    std::size_t quads = 0;
    for (auto next = byDistance.begin(); next != byDistance.end() && quads < kMostQuads; ++next) {
        const glm::vec3 corner = list.relative(originOf(next->second->position));
        for (const SectionQuad& quad : next->second->quads) {
            addEdges(list, quad, [&](const SectionVertex& vertex) { return corner + vertex.position(); });
        }
        quads += next->second->quads.size();
    }
}

} // namespace

void addWireframe(DrawList& list, const Terrain* terrain) {
    std::vector<QuadVertices> quads;
    for (const Batch& batch : list.batches()) {
        const std::vector<QuadVertices> posed = DrawList::flatten(batch);
        quads.insert(quads.end(), posed.begin(), posed.end());
    }
    for (const QuadVertices& quad : quads) {
        addEdges(list, unpackQuad(quad), [](const Vertex& vertex) { return vertex.position; });
    }
    if (terrain != nullptr) {
        addTerrainWireframe(list, *terrain);
    }
}

void addPivots(DrawList& list, const PosedMob& mob, const Camera& camera) {
    const Marks marks(list, camera);
    const std::span<const Bone> bones = mob.model.rig().skeleton().bones();
    for (std::size_t i = 0; i < bones.size(); ++i) {
        const glm::dmat4 matrix = mob.worldMatrix(static_cast<BoneId>(i));
        if (bones[i].parent != kNoBone) {
            addMark(list, mob.worldMatrix(bones[i].parent)[3], matrix[3], kWhite.withAlpha(130), 0.0F,
                    camera);
        }
        addAxes(list, matrix, 0.04F, camera);
    }
}

void addChosenPart(DrawList& list, const PosedMob& mob, BoneId part, const Camera& camera) {
    const Marks marks(list, camera);
    Box box;
    for (const PartMesh& mesh : mob.model.rig().meshes()) {
        if (const auto found = std::ranges::find(mesh.bones, part); found != mesh.bones.end()) {
            box.include(mesh.mesh.partBounds()[found - mesh.bones.begin()]);
        }
    }
    const glm::dmat4 matrix = mob.worldMatrix(part);
    const auto corner = [&](int index) { return glm::dvec3(matrix * glm::dvec4(box.corner(index), 1.0)); };
    for (int index = 0; index < 8 && !box.empty(); ++index) {
        for (const int axisBit : {1, 2, 4}) {
            if ((index & axisBit) == 0) {
                addMark(list, corner(index), corner(index | axisBit), kChosen, 0.0F, camera);
            }
        }
    }
    addAxes(list, matrix, 0.07F, camera);
}

void addQuadOutline(DrawList& list, const PickedQuad& picked, const Camera& camera) {
    const Marks marks(list, camera);
    const std::array<Vertex, 4> corners = picked.quad.corners();
    for (std::size_t i = 0; i < corners.size(); ++i) {
        addMark(list, picked.origin + glm::dvec3(corners[i].position),
                picked.origin + glm::dvec3(corners[(i + 1) % corners.size()].position), kChosen, 0.003F,
                camera);
    }
}

std::optional<double> waterLevel(const Terrain& terrain) {
    std::map<double, std::size_t> quadsAt;
    for (const MeshSlot& slot : terrain.meshes()) {
        for (const SectionQuad& quad :
             slot.mesh ? slot.mesh->quadsOf(RenderLayer::Translucent) : SectionQuads()) {
            if (quad[0].isFluid() && quad[0].direction() == Direction::Up) {
                ++quadsAt[originOf(slot.mesh->position).y + static_cast<double>(quad[0].position().y)];
            }
        }
    }
    const auto most = std::ranges::max_element(quadsAt, {}, [](const auto& level) { return level.second; });
    return most != quadsAt.end() ? std::optional(most->first) : std::nullopt;
}

} // namespace viewer
