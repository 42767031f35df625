#pragma once

#include <bakestone/core/camera.hpp>
#include <bakestone/terrain/section_mesh.hpp>

#include <cstdint>
#include <memory>
#include <span>

namespace bakestone {

class Terrain;

/// Ways to leave out what cannot be seen. None of them changes the picture.
struct Culling {
    bool frustum = true;
    bool caves = true;  ///< Sections that opaque blocks hide. Turn it off for a view with a clip plane.
    bool facing = true; ///< Buckets that face away from the camera.
};

struct VisibleSection {
    std::uint32_t slot = 0;             ///< For `Terrain::slot` or into `Terrain::meshes()`. It is used.
    std::uint32_t distance = 0;         ///< Nothing can hide a section but those with a smaller one.
    std::uint8_t facings = kAllFacings; ///< The bits (1 << bucket) of the buckets worth drawing.
};

/// What one camera sees of a terrain. Keep it from frame to frame, and it stops allocating. One thread at a
/// time; several of these may read one terrain at once.
class VisibleSections {
public:
    VisibleSections();
    VisibleSections(VisibleSections&&) noexcept;
    VisibleSections& operator=(VisibleSections&&) noexcept;
    ~VisibleSections();

    /// Near to far, for any camera, anywhere. The span lasts until the next call, and its slots until the
    /// terrain is next changed.
    std::span<const VisibleSection> find(const Terrain& terrain, const Camera& camera,
                                         const Culling& culling = {});

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace bakestone
