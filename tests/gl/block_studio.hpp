#pragma once

#include "studio.hpp"

#include <bakestone/block/assets.hpp>
#include <bakestone/terrain/memory_world.hpp>
#include <bakestone/terrain/terrain.hpp>

namespace bakestone::test {

/// A studio with a world of unshaded blocks in plain colours: `white`, `red`, `green`, `red_glass` and
/// `blue_glass` (alpha 128), `chequer` (black and white), `leaf` (green, with holes; surface tag 3) and
/// `overlaid` (red, under a smaller green cutout in the plane of its south face).
class BlockStudio : public Studio {
public:
    explicit BlockStudio(const gl::RendererOptions& options = {},
                         const gl::Loader& loader = HeadlessContext::getProcAddress,
                         const HeadlessOptions& headless = {});

    [[nodiscard]] StateId state(const std::string& name) const {
        return assets.state("test:" + name).value();
    }
    /// All of `world`, meshed.
    [[nodiscard]] Terrain loaded() const;

    Assets assets;
    MemoryWorld world;
};

/// A framebuffer of the host's own, cleared and bound. It goes with its context.
class HostTarget {
public:
    HostTarget(const GladGLContext& gl, const glm::ivec2& size, GLenum format, int samples = 0);

    /// Top row first. It leaves the state of pixel packing at its defaults.
    [[nodiscard]] Image read() const;

private:
    const GladGLContext& gl_;
    glm::ivec2 size_;
    int samples_;
    GLuint framebuffer_ = 0;
};

} // namespace bakestone::test
