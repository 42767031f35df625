#include <bakestone/terrain/translucent_order.hpp>

#include "terrain/grid_maths.hpp"

#include <algorithm>
#include <cstdlib>

namespace bakestone {
namespace {

/// Steps of 0 to 45, each with a rank for the faces on a block's near side and one for those on its far side.
constexpr std::size_t kDepthRanks = 92;

int stepsBetween(const BlockPos& a, const BlockPos& b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y) + std::abs(a.z - b.z);
}

std::size_t depthRank(std::uint16_t translucentCell, const BlockPos& nearestCell) {
    const int steps = stepsBetween(cellOffset(translucentCell % kSectionCells), nearestCell);
    return 2 * static_cast<std::size_t>(steps) + (translucentCell >= SectionMesh::kFacesInward ? 1 : 0);
}

BlockPos cellNearest(const glm::dvec3& point, const SectionPos& section) {
    return glm::clamp(nearestBlock(point - glm::dvec3(originOf(section))), 0, kSectionSide - 1);
}

} // namespace

TranslucentOrder::TranslucentOrder(const Camera& camera, const SectionPos& section)
    : nearestCell_(camera.isOrthographic()
                       ? BlockPos(glm::lessThan(camera.forward(), glm::vec3(0.0F))) * (kSectionSide - 1)
                       : cellNearest(camera.position, section)) {}

void TranslucentOrder::sort(const SectionMesh& mesh, std::vector<std::uint32_t>& quads) const {
    // A stable counting sort: the mesher has already ordered the faces inside each block.
    std::array<std::uint32_t, kDepthRanks> places{};
    for (const std::uint16_t cell : mesh.translucentCells) {
        ++places[depthRank(cell, nearestCell_)];
    }
    std::uint32_t before = 0;
    for (std::size_t rank = kDepthRanks; rank-- > 0;) {
        const std::uint32_t count = places[rank];
        places[rank] = before;
        before += count;
    }
    quads.resize(mesh.translucentCells.size());
    for (std::uint32_t quad = 0; quad < quads.size(); ++quad) {
        quads[places[depthRank(mesh.translucentCells[quad], nearestCell_)]++] = quad;
    }
}

} // namespace bakestone
