#include <bakestone/entity/part_mesh.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace bakestone {

PartMesh PartMesh::bake(std::span<const BoneCube> cubes, const glm::vec2& textureSize, std::size_t surface) {
    std::vector<MeshQuad> quads;
    for (const auto& [bone, cube] : cubes) {
        const CubeFaces faces = cube.textureLayout();
        for (const Direction side : kDirections) {
            const std::optional<CubeFace>& face = faces[indexOf(side)];
            if (const auto quad =
                    face && face->surface == surface ? cube.bake(side, *face, textureSize) : std::nullopt) {
                quads.push_back({*quad, static_cast<std::uint16_t>(bone)});
            }
        }
    }

    // A bone with nothing to draw gets no part, so no matrix is uploaded for it.
    PartMesh baked{.surface = surface};
    std::stable_sort(quads.begin(), quads.end(),
                     [](const MeshQuad& a, const MeshQuad& b) { return a.part < b.part; });
    for (MeshQuad& quad : quads) {
        if (baked.bones.empty() || baked.bones.back() != BoneId{quad.part}) {
            baked.bones.push_back(BoneId{quad.part});
        }
        quad.part = static_cast<std::uint16_t>(baked.bones.size() - 1);
    }
    if (!quads.empty()) {
        baked.mesh = Mesh(std::move(quads), baked.bones.size());
    }
    return baked;
}

} // namespace bakestone
