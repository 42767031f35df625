#pragma once

#include "terrain/fluid_mesher.hpp"

#include <bakestone/block/assets.hpp>

namespace bakestone {

/// Turns a section and its neighbours into a mesh. It is large, and learns as it goes: keep one for each
/// thread.
class Mesher {
public:
    /// Meshers of the same assets may share a library, and then their meshes share one table of shapes.
    explicit Mesher(const Assets& assets,
                    std::shared_ptr<ModelLibrary> library = std::make_shared<ModelLibrary>());

    [[nodiscard]] const Assets& assets() const { return assets_; }

    /// Takes in a section for the calls below, and gives a ceiling on its quads.
    std::uint64_t read(const Neighbourhood& world);
    /// How many quads `write` would give, without making them.
    [[nodiscard]] std::uint64_t countQuads(const Neighbourhood& world);
    /// Replaces `out` with a mesh that has all but its quads. False if it surely has none.
    bool survey(const Neighbourhood& world, SectionMesh& out) const;
    /// Replaces `out`. Once for each `read`.
    void write(const Neighbourhood& world, SectionMesh& out);

private:
    Assets assets_; ///< Owns what the context's tables point to.
    std::array<FluidShapes, 2> fluids_;
    MeshingContext context_;
    float overhang_ = 0.0F;
};

} // namespace bakestone
