#pragma once

#include "gl/frame.hpp"
#include "gl/program_cache.hpp"
#include "gl/quad_ranges.hpp"
#include "gl/texture_cache.hpp"

#include <array>

namespace bakestone::gl {

/// Turns a view and a material into OpenGL state, so that painters need only supply geometry.
class Pipeline {
public:
    explicit Pipeline(Device& device);

    /// Sets what all draws of `view` share, for the viewport as it is now.
    void begin(const View& view);
    /// Null when there is no program to draw with, or no room for the texture.
    const Program* use(Geometry geometry, const Material& material);
    /// Fills whatever has no depth yet.
    void drawSky();

    /// Binds a vertex array with no attributes, for shaders that fetch their own.
    void bindNoVertices() const { device_.gl.BindVertexArray(noVertices_); }
    /// Gives the bound vertex array indices for a run of `quads` quads. False if the driver has no room.
    [[nodiscard]] bool bindQuadIndices(std::size_t quads);

    [[nodiscard]] Result<void> check(const SurfaceShader& shader) { return programs_.check(shader); }
    void sweep();
    void report(Stats& stats) const;

private:
    static constexpr int kLightLevels = 16;
    /// Each channel is 16 bits for its own levels, below 16 for the next block light. ES has no such format
    /// to filter, so shaders/include/emit.glsl does that.
    using Lightmap = std::array<glm::uvec4, std::size_t{kLightLevels} * kLightLevels>;

    void bindLightmap(const Environment& environment);
    void setOutput(const Material& material) const;

    Device& device_;
    ProgramCache programs_;
    TextureCache textures_;
    Object frameBlock_;
    Object lightmap_;
    Lightmap lightmapColors_{};
    Object noVertices_;
    Object quadIndices_;
    std::size_t indexedQuads_ = 0;
    double time_ = 0.0;
    bool pointLights_ = false;
    bool fogIntoSky_ = false;
    Mirroring mirroring_ = Mirroring::None; ///< Of the view; only reflective materials reflect.
};

} // namespace bakestone::gl
