#pragma once

#include <bakestone/core/camera.hpp>
#include <bakestone/terrain/section_mesh.hpp>

#include <cstdint>
#include <vector>

namespace bakestone {

/// The back-to-front order of one section's translucent quads for one camera. A small plain value.
///
/// Blocks are ordered by their steps along the grid from the camera, which no ray can contradict. So the
/// order changes only when the camera enters a block level with the section, and seldom for a distant one:
/// keep the value beside the uploaded indices, and sort again when the new one differs.
class TranslucentOrder {
public:
    TranslucentOrder(const Camera& camera, const SectionPos& section);

    /// Replaces `quads` with the numbers of the mesh's translucent quads, from 0, furthest first.
    void sort(const SectionMesh& mesh, std::vector<std::uint32_t>& quads) const;

    bool operator==(const TranslucentOrder&) const = default;

private:
    BlockPos nearestCell_; ///< From the section's lowest block.
};

} // namespace bakestone
