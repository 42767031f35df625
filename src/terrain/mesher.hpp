#pragma once

#include "terrain/fluid_mesher.hpp"

#include <bakestone/block/assets.hpp>

namespace bakestone {

/// Turns a section and its neighbours into a mesh. It is large, and learns as it goes: keep one for each
/// thread.
class Mesher {
public:
    explicit Mesher(const Assets& assets);

    /// Replaces `out`, reusing its memory.
    void mesh(const Neighbourhood& world, SectionMesh& out);

private:
    void addQuads(const Neighbourhood& world);

    Assets assets_; ///< Owns what the context's tables point to.
    std::array<FluidLook, 2> fluids_;
    MeshingContext context_;
};

} // namespace bakestone
