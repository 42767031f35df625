#pragma once

#include <bakestone/core/glm.hpp>
#include <bakestone/core/result.hpp>

#include <cstddef>
#include <filesystem>
#include <memory>
#include <vector>

namespace bakestone {

class DrawList;
class Terrain;
struct PosedMob;

/// Gathers a scene, and writes it as one binary glTF 2.0 file with its textures inside. A block is a metre
/// and +y is up. It copies what it is given. One thread at a time.
///
///     GlbWriter glb;
///     glb.add(terrain);
///     glb.addMob(list, renderer.pose(mob));
///     const Result<void> written = glb.write("scene.glb");
class GlbWriter {
public:
    /// `origin` is the place in the world that becomes 0, 0, 0: keep it near, as glTF has only floats.
    explicit GlbWriter(const glm::dvec3& origin = glm::dvec3(0.0));
    GlbWriter(GlbWriter&&) noexcept;
    GlbWriter& operator=(GlbWriter&&) noexcept;
    ~GlbWriter();

    /// The meshes that it has now, with a node for each layer. Tint, shade and ambient occlusion become
    /// vertex colours; sky and block light are left to whoever draws the file.
    void add(const Terrain& terrain);

    /// Its quads, instances and still meshes, as one node. Billboards, segments and glint depend on the view,
    /// and are left out.
    void add(const DrawList& list);

    /// The same for a list into which one mob was drawn in that pose, with a named node for each bone. Its
    /// body and armour hang on the bones that move them; held items and attachments hang on the mob's own
    /// node.
    void addMob(const DrawList& list, const PosedMob& mob);

    /// Fails when the scene is too large for the format's 4 GB, or a name is not UTF-8.
    [[nodiscard]] Result<std::vector<std::byte>> encode() const;
    /// Writes the file whole or not at all, making its folders first.
    [[nodiscard]] Result<void> write(const std::filesystem::path& path) const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace bakestone
