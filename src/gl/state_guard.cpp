#include "gl/state_guard.hpp"

#include <algorithm>

namespace bakestone::gl {
namespace {

/// Only the first is on while we draw.
constexpr auto kCapabilities = std::to_array<GLenum>({GL_MULTISAMPLE,
                                                      GL_CULL_FACE,
                                                      GL_DEPTH_TEST,
                                                      GL_DEPTH_CLAMP,
                                                      GL_STENCIL_TEST,
                                                      GL_SCISSOR_TEST,
                                                      GL_POLYGON_OFFSET_FILL,
                                                      GL_POLYGON_SMOOTH,
                                                      GL_FRAMEBUFFER_SRGB,
                                                      GL_RASTERIZER_DISCARD,
                                                      GL_PRIMITIVE_RESTART,
                                                      GL_COLOR_LOGIC_OP,
                                                      GL_DITHER,
                                                      GL_SAMPLE_ALPHA_TO_COVERAGE,
                                                      GL_SAMPLE_ALPHA_TO_ONE,
                                                      GL_SAMPLE_COVERAGE,
                                                      GL_SAMPLE_MASK,
                                                      GL_CLIP_DISTANCE0,
                                                      GL_CLIP_DISTANCE1,
                                                      GL_CLIP_DISTANCE2,
                                                      GL_CLIP_DISTANCE3,
                                                      GL_CLIP_DISTANCE4,
                                                      GL_CLIP_DISTANCE5,
                                                      GL_CLIP_DISTANCE6,
                                                      GL_CLIP_DISTANCE7});

/// The two alignments come first; the rest are 0 while we draw.
constexpr decltype(ContextState::pixelStore) kPixelStore = {
    GL_PACK_ALIGNMENT,   GL_UNPACK_ALIGNMENT,   GL_PACK_ROW_LENGTH, GL_UNPACK_ROW_LENGTH,
    GL_PACK_SKIP_ROWS,   GL_UNPACK_SKIP_ROWS,   GL_PACK_SWAP_BYTES, GL_UNPACK_SWAP_BYTES,
    GL_PACK_SKIP_PIXELS, GL_UNPACK_SKIP_PIXELS, GL_PACK_LSB_FIRST,  GL_UNPACK_LSB_FIRST};

struct BufferTarget {
    GLenum target;
    GLenum query;
};

constexpr std::array<BufferTarget, 6> kBufferTargets = {{
    {GL_ARRAY_BUFFER, GL_ARRAY_BUFFER_BINDING},
    {GL_COPY_READ_BUFFER, GL_COPY_READ_BUFFER},
    {GL_COPY_WRITE_BUFFER, GL_COPY_WRITE_BUFFER},
    {GL_PIXEL_PACK_BUFFER, GL_PIXEL_PACK_BUFFER_BINDING},
    {GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING},
    {GL_UNIFORM_BUFFER, GL_UNIFORM_BUFFER_BINDING},
}};

GLuint maskedDrawBuffers(const Device& device) {
    return std::min<GLuint>(device.drawBuffers, ContextState::kMostDrawBuffers);
}

void readBindings(const Device& device, ContextState& state) {
    const Api& gl = device.gl;
    for (std::size_t i = 0; i < kBufferTargets.size(); ++i) {
        state.buffers[i] = device.integer(kBufferTargets[i].query);
    }
    auto& [buffer, start, size] = state.frameBlock;
    gl.GetInteger64i_v(GL_UNIFORM_BUFFER_BINDING, kFrameBinding, &buffer);
    gl.GetInteger64i_v(GL_UNIFORM_BUFFER_START, kFrameBinding, &start);
    gl.GetInteger64i_v(GL_UNIFORM_BUFFER_SIZE, kFrameBinding, &size);
    state.activeTexture = device.integer(GL_ACTIVE_TEXTURE);
    for (GLuint unit = 0; unit < kUnitCount; ++unit) {
        gl.ActiveTexture(GL_TEXTURE0 + unit);
        state.units[unit] = {device.integer(GL_TEXTURE_BINDING_2D), device.integer(GL_TEXTURE_BINDING_BUFFER),
                             device.integer(GL_SAMPLER_BINDING)};
    }
    gl.ActiveTexture(state.activeTexture);
    state.program = device.integer(GL_CURRENT_PROGRAM);
    state.vertexArray = device.integer(GL_VERTEX_ARRAY_BINDING);
}

void applyBindings(const Api& gl, const ContextState& state) {
    // An indexed binding sets the general one too, so it goes first.
    const auto [buffer, start, size] = state.frameBlock;
    if (size > 0) {
        gl.BindBufferRange(GL_UNIFORM_BUFFER, kFrameBinding, static_cast<GLuint>(buffer), start, size);
    } else {
        gl.BindBufferBase(GL_UNIFORM_BUFFER, kFrameBinding, static_cast<GLuint>(buffer));
    }
    for (std::size_t i = 0; i < kBufferTargets.size(); ++i) {
        gl.BindBuffer(kBufferTargets[i].target, state.buffers[i]);
    }
    for (GLuint unit = 0; unit < kUnitCount; ++unit) {
        gl.ActiveTexture(GL_TEXTURE0 + unit);
        gl.BindTexture(GL_TEXTURE_2D, state.units[unit].picture);
        gl.BindTexture(GL_TEXTURE_BUFFER, state.units[unit].buffer);
        gl.BindSampler(unit, state.units[unit].sampler);
    }
    gl.ActiveTexture(state.activeTexture);
    // A program that the host deleted while using it went when we took its place.
    gl.UseProgram(gl.IsProgram(state.program) == GL_TRUE ? state.program : 0);
    gl.BindVertexArray(state.vertexArray);
}

void readOutput(const Device& device, ContextState& state) {
    const Api& gl = device.gl;
    state.blend = gl.IsEnabledi(GL_BLEND, 0) == GL_TRUE;
    state.blendFactors = {device.integer(GL_BLEND_SRC_RGB), device.integer(GL_BLEND_DST_RGB),
                          device.integer(GL_BLEND_SRC_ALPHA), device.integer(GL_BLEND_DST_ALPHA)};
    state.blendEquations = {device.integer(GL_BLEND_EQUATION_RGB), device.integer(GL_BLEND_EQUATION_ALPHA)};
    for (GLuint buffer = 0; buffer < maskedDrawBuffers(device); ++buffer) {
        gl.GetBooleani_v(GL_COLOR_WRITEMASK, buffer, state.colorMasks[buffer].data());
    }
    state.depthFunction = device.integer(GL_DEPTH_FUNC);
    state.depthMask = device.integer(GL_DEPTH_WRITEMASK);
    gl.GetDoublev(GL_DEPTH_RANGE, state.depthRange.data());
}

void applyOutput(const Device& device, const ContextState& state) {
    const Api& gl = device.gl;
    (state.blend ? gl.Enablei : gl.Disablei)(GL_BLEND, 0);
    const auto [source, destination, sourceAlpha, destinationAlpha] = state.blendFactors;
    device.setBlendFactors(source, destination, sourceAlpha, destinationAlpha);
    if (gl.ARB_draw_buffers_blend != 0) {
        gl.BlendEquationSeparateiARB(0, state.blendEquations[0], state.blendEquations[1]);
    } else {
        gl.BlendEquationSeparate(state.blendEquations[0], state.blendEquations[1]);
    }
    for (GLuint buffer = 0; buffer < maskedDrawBuffers(device); ++buffer) {
        const auto [red, green, blue, alpha] = state.colorMasks[buffer];
        gl.ColorMaski(buffer, red, green, blue, alpha);
    }
    gl.DepthFunc(state.depthFunction);
    gl.DepthMask(static_cast<GLboolean>(state.depthMask));
    gl.DepthRange(state.depthRange[0], state.depthRange[1]);
}

void readRasteriser(const Device& device, ContextState& state) {
    const Api& gl = device.gl;
    if (gl.ARB_clip_control != 0) {
        state.clipControl = {device.integer(GL_CLIP_ORIGIN), device.integer(GL_CLIP_DEPTH_MODE)};
    }
    state.cullFace = device.integer(GL_CULL_FACE_MODE);
    state.frontFace = device.integer(GL_FRONT_FACE);
    gl.GetIntegerv(GL_POLYGON_MODE, state.polygonMode.data());
    gl.GetFloatv(GL_POLYGON_OFFSET_FACTOR, &state.polygonOffset.front());
    gl.GetFloatv(GL_POLYGON_OFFSET_UNITS, &state.polygonOffset.back());
    gl.GetIntegerv(GL_SCISSOR_BOX, state.scissor.data());
}

void applyRasteriser(const Api& gl, const ContextState& state) {
    if (gl.ARB_clip_control != 0) {
        gl.ClipControl(state.clipControl[0], state.clipControl[1]);
    }
    gl.CullFace(state.cullFace);
    gl.FrontFace(state.frontFace);
    gl.PolygonMode(GL_FRONT_AND_BACK, state.polygonMode[0]);
    gl.PolygonOffset(state.polygonOffset[0], state.polygonOffset[1]);
    gl.Scissor(state.scissor[0], state.scissor[1], state.scissor[2], state.scissor[3]);
}

} // namespace

ContextState ContextState::neutral() {
    return {.enabled = 1, .pixelStore = {4, 4}};
}

ContextState ContextState::read(const Device& device) {
    ContextState state;
    for (std::size_t i = 0; i < kCapabilities.size(); ++i) {
        state.enabled[i] = device.gl.IsEnabled(kCapabilities[i]) == GL_TRUE;
    }
    for (std::size_t i = 0; i < kPixelStore.size(); ++i) {
        state.pixelStore[i] = device.integer(kPixelStore[i]);
    }
    readBindings(device, state);
    readOutput(device, state);
    readRasteriser(device, state);
    return state;
}

void ContextState::apply(const Device& device) const {
    for (std::size_t i = 0; i < kCapabilities.size(); ++i) {
        device.setEnabled(kCapabilities[i], enabled[i]);
    }
    for (std::size_t i = 0; i < kPixelStore.size(); ++i) {
        device.gl.PixelStorei(kPixelStore[i], pixelStore[i]);
    }
    applyBindings(device.gl, *this);
    applyOutput(device, *this);
    applyRasteriser(device.gl, *this);
}

StateGuard::StateGuard(const Device& device, bool restore) : device_(device) {
    if (restore) {
        host_ = ContextState::read(device);
    }
    ContextState::neutral().apply(device);
}

StateGuard::~StateGuard() {
    if (host_) {
        host_->apply(device_);
    }
}

} // namespace bakestone::gl
