#include "gl/device.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace bakestone::gl {

Result<Device> Device::open(const Loader& loader) {
    assert(loader && "a renderer needs a way to find OpenGL's functions");
    const auto find = [](void* user, const char* name) { return (*static_cast<Loader*>(user))(name); };
    Loader copy = loader;
    Device device;
    const int version = gladLoadGLContextUserPtr(&device.gl, find, &copy);
    if (version == 0) {
        return fail("", "no OpenGL context is current on this thread");
    }
    if (device.gl.VERSION_3_3 == 0) {
        return fail("", fmt::format("OpenGL 3.3 is needed, and this context has {}.{}",
                                    GLAD_VERSION_MAJOR(version), GLAD_VERSION_MINOR(version)));
    }
    std::array<GLint, 2> viewport{};
    device.gl.GetIntegerv(GL_MAX_VIEWPORT_DIMS, viewport.data());
    device.maxTargetSide = std::min({viewport[0], viewport[1], device.integer(GL_MAX_RENDERBUFFER_SIZE)});
    device.maxTextureSide = device.integer(GL_MAX_TEXTURE_SIZE);
    device.maxBufferTexels = device.integer(GL_MAX_TEXTURE_BUFFER_SIZE);
    device.drawBuffers = device.integer(GL_MAX_DRAW_BUFFERS);
    return device;
}

void Device::bindTexture(Unit unit, GLenum target, GLuint texture) const {
    gl.ActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    gl.BindTexture(target, texture);
}

void Device::allocate(GLuint buffer, std::size_t size, GLenum usage) const {
    gl.BindBuffer(GL_COPY_WRITE_BUFFER, buffer);
    gl.BufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(size), nullptr, usage);
}

void Device::enlarge(Object& buffer, std::size_t kept, std::size_t size) const {
    Object larger(*this, Object::Kind::Buffer);
    allocate(larger, size, GL_DYNAMIC_DRAW);
    if (kept > 0) {
        gl.BindBuffer(GL_COPY_READ_BUFFER, buffer);
        gl.CopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0, static_cast<GLsizeiptr>(kept));
    }
    buffer = std::move(larger);
}

void Device::fill(GLuint buffer, std::span<const std::byte> bytes, GLenum usage) {
    gl.BindBuffer(GL_COPY_WRITE_BUFFER, buffer);
    gl.BufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), usage);
    stats.bytesUploaded += bytes.size();
}

void Device::write(GLuint buffer, std::size_t offset, std::span<const std::byte> bytes) {
    gl.BindBuffer(GL_COPY_WRITE_BUFFER, buffer);
    gl.BufferSubData(GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(offset),
                     static_cast<GLsizeiptr>(bytes.size()), bytes.data());
    stats.bytesUploaded += bytes.size();
}

void Device::countDraw(std::size_t quads, bool blended) {
    ++stats.drawCalls;
    stats.opaqueDrawCalls += blended ? 0 : 1;
    stats.quads += quads;
}

void Device::setEnabled(GLenum capability, bool enabled) const {
    (enabled ? gl.Enable : gl.Disable)(capability);
}

void Device::setBlendFactors(GLenum source, GLenum destination, GLenum sourceAlpha,
                             GLenum destinationAlpha) const {
    if (gl.ARB_draw_buffers_blend != 0) {
        gl.BlendFuncSeparateiARB(0, source, destination, sourceAlpha, destinationAlpha);
    } else {
        gl.BlendFuncSeparate(source, destination, sourceAlpha, destinationAlpha);
    }
}

GLint Device::integer(GLenum name) const {
    GLint value = 0;
    gl.GetIntegerv(name, &value);
    return value;
}

glm::ivec4 Device::viewport() const {
    glm::ivec4 box(0);
    gl.GetIntegerv(GL_VIEWPORT, &box.x);
    return box;
}

Object::Object(const Device& device, Kind kind) : device_(&device), kind_(kind) {
    const Api& gl = device.gl;
    switch (kind) {
    case Kind::Buffer: gl.GenBuffers(1, &name_); break;
    case Kind::Texture: gl.GenTextures(1, &name_); break;
    case Kind::Sampler: gl.GenSamplers(1, &name_); break;
    case Kind::VertexArray: gl.GenVertexArrays(1, &name_); break;
    case Kind::Framebuffer: gl.GenFramebuffers(1, &name_); break;
    case Kind::Renderbuffer: gl.GenRenderbuffers(1, &name_); break;
    case Kind::Program: name_ = gl.CreateProgram(); break;
    }
}

Object::~Object() {
    if (name_ == 0 || device_->lost) {
        return;
    }
    const Api& gl = device_->gl;
    switch (kind_) {
    case Kind::Buffer: gl.DeleteBuffers(1, &name_); break;
    case Kind::Texture: gl.DeleteTextures(1, &name_); break;
    case Kind::Sampler: gl.DeleteSamplers(1, &name_); break;
    case Kind::VertexArray: gl.DeleteVertexArrays(1, &name_); break;
    case Kind::Framebuffer: gl.DeleteFramebuffers(1, &name_); break;
    case Kind::Renderbuffer: gl.DeleteRenderbuffers(1, &name_); break;
    case Kind::Program: gl.DeleteProgram(name_); break;
    }
}

void Object::swap(Object& other) noexcept {
    std::swap(device_, other.device_);
    std::swap(kind_, other.kind_);
    std::swap(name_, other.name_);
}

} // namespace bakestone::gl
