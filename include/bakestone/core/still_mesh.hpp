#pragma once

#include <bakestone/core/geometry.hpp>
#include <bakestone/core/shared_handle.hpp>
#include <bakestone/core/vertex.hpp>

#include <span>
#include <vector>

namespace bakestone {

namespace detail {
struct StillMeshData {
    std::vector<QuadVertices> quads;
    BlockPos origin{0};
    Box bounds;
};
} // namespace detail

/// Immutable quads that are already posed, tinted and lit, at one place in the world. A renderer uploads them
/// once, and draws any number of such meshes that share a material in one call. See `SharedHandle` for its
/// lifetime.
class StillMesh : public SharedHandle<detail::StillMeshData> {
public:
    StillMesh() = default;
    /// Positions are in blocks from the lowest corner of `origin`. Quads that are not finite are left out.
    StillMesh(std::vector<QuadVertices> quads, const BlockPos& origin);

    [[nodiscard]] std::span<const QuadVertices> quads() const { return data().quads; }
    [[nodiscard]] const BlockPos& origin() const { return data().origin; }
    /// Around its quads, from `origin`.
    [[nodiscard]] const Box& bounds() const { return data().bounds; }
};

} // namespace bakestone
