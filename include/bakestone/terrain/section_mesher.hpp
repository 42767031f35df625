#pragma once

#include <bakestone/terrain/section_mesh.hpp>
#include <bakestone/terrain/world.hpp>

#include <memory>
#include <span>

namespace bakestone {

class Assets;

/// A copy of part of a world, lit, for meshing without a `Terrain`. Immutable: any number of threads may mesh
/// from it, and the world may change or go.
class WorldSnapshot {
public:
    /// Copies the columns that touch `box` and those around them, and computes light if the world has none.
    WorldSnapshot(const Assets& assets, const World& world, const BlockBox& box);
    WorldSnapshot(WorldSnapshot&&) noexcept;
    WorldSnapshot& operator=(WorldSnapshot&&) noexcept;
    ~WorldSnapshot();

    /// Those that touch the box and hold a block.
    [[nodiscard]] std::span<const SectionPos> sections() const;

private:
    friend class SectionMesher;
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

/// Turns sections into meshes. It keeps tables of the states that it has met, so reuse it: one for each
/// thread.
///
///     const WorldSnapshot snapshot(assets, world, world.bounds());
///     SectionMesher mesher(assets);
///     SectionMesh mesh;
///     for (const SectionPos& section : snapshot.sections()) {
///         mesher.mesh(snapshot, section, mesh);
///     }
class SectionMesher {
public:
    explicit SectionMesher(const Assets& assets);
    SectionMesher(SectionMesher&&) noexcept;
    SectionMesher& operator=(SectionMesher&&) noexcept;
    ~SectionMesher();

    /// Replaces `out`. Throws if the snapshot was made with other assets.
    void mesh(const WorldSnapshot& world, const SectionPos& position, SectionMesh& out);

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace bakestone
