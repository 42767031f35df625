#include "gl/pipeline.hpp"

#include <glm/mat2x2.hpp>
#include <glm/mat3x2.hpp>
#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <vector>

namespace bakestone::gl {
namespace {

struct BlendFactors {
    GLenum source;
    GLenum destination;
    bool covers; ///< Adds to the target's alpha.
};

/// By `Blend`, for a premultiplied source and target.
constexpr std::array<BlendFactors, 6> kBlendFactors = {{
    {GL_ONE, GL_ZERO, true},
    {GL_ONE, GL_ONE_MINUS_SRC_ALPHA, true},
    {GL_ONE, GL_ONE, false},
    {GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, false},
    {GL_ONE, GL_ONE_MINUS_SRC_COLOR, false},
    {GL_SRC_COLOR, GL_ONE, false},
}};

glm::mat3x2 uvMatrixAt(const UvMotion& motion, double seconds) {
    const float sine = std::sin(motion.radians);
    const float cosine = std::cos(motion.radians);
    return {glm::vec2(cosine, sine) * motion.scale.x, glm::vec2(-sine, cosine) * motion.scale.y,
            glm::vec2(glm::fract(glm::dvec2(motion.perSecond) * seconds)) + motion.offset};
}

bool mirrorsPicture(const Camera& camera) {
    return glm::determinant(glm::mat3(camera.view)) * glm::determinant(glm::mat2(camera.projection)) < 0.0F;
}

} // namespace

Pipeline::Pipeline(Device& device)
    : device_(device), programs_(device), textures_(device), frameBlock_(device, Object::Kind::Buffer),
      lightmap_(device, Object::Kind::Texture), noVertices_(device, Object::Kind::VertexArray) {
    const Api& gl = device.gl;
    device.bindTexture(Unit::Lightmap, GL_TEXTURE_2D, lightmap_);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32UI, kLightLevels, kLightLevels, 0, GL_RGBA_INTEGER,
                  GL_UNSIGNED_INT, lightmapColors_.data());
}

void Pipeline::begin(const View& view) {
    const FrameBlock block = FrameBlock::of(view, device_.viewport().w);
    device_.fill(frameBlock_, std::as_bytes(std::span(&block, 1)), GL_STREAM_DRAW);
    device_.gl.BindBufferBase(GL_UNIFORM_BUFFER, kFrameBinding, frameBlock_);
    device_.gl.FrontFace(mirrorsPicture(view.camera) ? GL_CW : GL_CCW);
    bindLightmap(view.environment);
    time_ = view.time;
    pointLights_ = block.pointLightCount > 0;
    fogIntoSky_ = view.environment.sky && view.environment.fog && !view.environment.fog->color;
    mirroring_ = view.inMirror                 ? Mirroring::InMirror
                 : view.environment.reflection ? Mirroring::Reflects
                                               : Mirroring::None;
}

const Program* Pipeline::use(Geometry geometry, const Material& material) {
    const bool matt = mirroring_ == Mirroring::Reflects && !material.reflective;
    const Variant variant{.geometry = geometry,
                          .alphaTest = material.alphaCutoff > 0.0F,
                          .pointLights = pointLights_ && material.lighting != Lighting::Unlit,
                          .fogIntoSky = fogIntoSky_,
                          .mirroring = matt ? Mirroring::None : mirroring_};
    const Program* program = programs_.surface(variant, material.surface);
    if (program == nullptr || !textures_.bind(material, time_)) {
        return nullptr;
    }
    const Api& gl = device_.gl;
    const glm::mat3x2 uvMatrix = uvMatrixAt(material.uvMotion, time_);
    gl.UseProgram(program->name);
    gl.UniformMatrix3x2fv(program->uvMatrix, 1, GL_FALSE, &uvMatrix[0].x);
    gl.Uniform1i(program->lighting, static_cast<GLint>(material.lighting));
    gl.Uniform1i(program->blend, static_cast<GLint>(material.blend));
    gl.Uniform1f(program->alphaCutoff, material.alphaCutoff);
    gl.Uniform1i(program->decal, material.decal ? 1 : 0);
    setOutput(material);
    if (geometry == Geometry::Billboards || geometry == Geometry::Segments) {
        // They always face the camera, but one that mirrors would take them for backs.
        gl.Disable(GL_CULL_FACE);
    }
    return program;
}

void Pipeline::drawSky() {
    if (const Program* program = programs_.sky()) {
        device_.gl.UseProgram(program->name);
        setOutput({.cull = Cull::None, .depth = Depth::Test});
        bindNoVertices();
        device_.gl.DrawArrays(GL_TRIANGLES, 0, 3);
        device_.countDraw(0, false);
    }
}

bool Pipeline::bindQuadIndices(std::size_t quads) {
    constexpr std::size_t kStep = std::size_t{1} << 14U;
    const std::size_t room = std::min(std::bit_ceil(quads), quads + kStep);
    if (quads > indexedQuads_ &&
        device_.enlarge(quadIndices_, indexedQuads_ * kIndexBytesPerQuad, room * kIndexBytesPerQuad)) {
        std::vector<std::array<std::uint32_t, kIndicesPerQuad>> indices;
        while (indexedQuads_ < room) {
            const std::size_t offset = indexedQuads_ * kIndexBytesPerQuad;
            indices.resize(std::min(room - indexedQuads_, kStep));
            std::ranges::generate(indices,
                                  [&] { return indicesOfQuad(static_cast<std::uint32_t>(indexedQuads_++)); });
            device_.write(quadIndices_, offset, std::as_bytes(std::span(indices)));
        }
    }
    device_.gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, quadIndices_);
    return quads <= indexedQuads_;
}

void Pipeline::report(Stats& stats) const {
    textures_.report(stats);
    stats.sharedIndexBytes = indexedQuads_ * kIndexBytesPerQuad;
}

void Pipeline::sweep() {
    programs_.sweep();
    textures_.sweep();
}

void Pipeline::bindLightmap(const Environment& environment) {
    Lightmap colors{};
    for (std::size_t i = 0; i < colors.size(); ++i) {
        const Light light{.block = static_cast<std::uint8_t>(i % kLightLevels),
                          .sky = static_cast<std::uint8_t>(i / kLightLevels)};
        const glm::vec3 color = environment.lightColor(light);
        colors[i].a = 1;
        for (int channel = 0; channel < 3; ++channel) {
            const float share = color[channel] > 0.0F ? std::min(color[channel], 1.0F) : 0.0F;
            const auto steps = static_cast<std::uint32_t>(std::lrint(share * 65535.0F));
            colors[i][channel] = steps;
            if (light.block > 0) {
                colors[i - 1][channel] |= steps << 16U;
            }
        }
    }
    device_.bindTexture(Unit::Lightmap, GL_TEXTURE_2D, lightmap_);
    if (colors != lightmapColors_) {
        lightmapColors_ = colors;
        device_.gl.TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, kLightLevels, kLightLevels, GL_RGBA_INTEGER,
                                 GL_UNSIGNED_INT, colors.data());
        device_.stats.bytesUploaded += sizeof colors;
    }
}

void Pipeline::setOutput(const Material& material) const {
    const Api& gl = device_.gl;
    const bool masks = material.depth == Depth::Mask;
    const auto [source, destination, covers] = masks
                                                   ? BlendFactors{GL_ZERO, GL_ONE, false}
                                                   : kBlendFactors[static_cast<std::size_t>(material.blend)];
    device_.setBlending(material.isBlended() || masks);
    device_.setBlendFactors(source, destination, covers ? source : GL_ZERO, covers ? destination : GL_ONE);
    device_.setEnabled(GL_CULL_FACE, material.cull == Cull::Back);
    device_.setEnabled(GL_DEPTH_TEST, material.depth != Depth::Off);
    gl.DepthFunc(material.depth == Depth::Equal ? GL_EQUAL : GL_LEQUAL);
    gl.DepthMask(material.depth == Depth::TestAndWrite || masks ? GL_TRUE : GL_FALSE);
    device_.setEnabled(GL_POLYGON_OFFSET_FILL, material.decal);
    gl.PolygonOffset(-0.5F, -8.0F);
}

} // namespace bakestone::gl
