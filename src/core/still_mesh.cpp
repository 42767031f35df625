#include <bakestone/core/still_mesh.hpp>

#include "core/safely_finite.hpp"

namespace bakestone {
namespace {

detail::StillMeshData withBounds(std::vector<QuadVertices> quads, const BlockPos& origin) {
    std::erase_if(quads, [](const QuadVertices& quad) { return !isSafelyFinite(quad); });
    Box bounds;
    for (const QuadVertices& quad : quads) {
        for (const Vertex& corner : unpackQuad(quad)) {
            bounds.include(corner.position);
        }
    }
    return {std::move(quads), origin, bounds};
}

} // namespace

StillMesh::StillMesh(std::vector<QuadVertices> quads, const BlockPos& origin)
    : SharedHandle(withBounds(std::move(quads), origin)) {}

} // namespace bakestone
