#pragma once

#include <bakestone/gl/renderer.hpp>

#include <glad/gl.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>

namespace bakestone::gl {

using Api = GladGLContext;

/// The texture units that we use, and so must restore.
enum class Unit : std::uint8_t { Surface, Lightmap, Entries, Mirror };
inline constexpr GLuint kUnitCount = 4;
inline constexpr GLuint kFrameBinding = 0; ///< Of the one uniform block.

class Object;

/// One context: its functions, its limits and the counts of what is done with it.
struct Device {
    Api gl{};
    GLint maxTextureSide = 0;
    GLint maxBufferTexels = 0;
    GLint maxTargetSide = 0;
    GLint drawBuffers = 0;
    bool lost = false; ///< Its objects went with the context, and must not be deleted.
    Stats stats;
    std::shared_ptr<Diagnostics> diagnostics = std::make_shared<Diagnostics>();

    [[nodiscard]] static Result<Device> open(const Loader& loader);

    void bindTexture(Unit unit, GLenum target, GLuint texture) const;
    /// Replaces a buffer's storage with `size` bytes of no particular value.
    void allocate(GLuint buffer, std::size_t size, GLenum usage) const;
    /// Replaces `buffer` with one of `size` bytes that starts with its first `kept`.
    void enlarge(Object& buffer, std::size_t kept, std::size_t size) const;
    /// Replaces a buffer's storage and contents.
    void fill(GLuint buffer, std::span<const std::byte> bytes, GLenum usage);
    void write(GLuint buffer, std::size_t offset, std::span<const std::byte> bytes);
    void countDraw(std::size_t quads, bool blended);

    void setEnabled(GLenum capability, bool enabled) const;
    /// For the first draw buffer alone, where the driver can tell them apart.
    void setBlendFactors(GLenum source, GLenum destination, GLenum sourceAlpha,
                         GLenum destinationAlpha) const;
    [[nodiscard]] GLint integer(GLenum name) const;
    [[nodiscard]] glm::ivec4 viewport() const;
};

/// Owns one OpenGL object. Its `Device` must outlive it.
class Object {
public:
    enum class Kind : std::uint8_t {
        Buffer,
        Texture,
        Sampler,
        VertexArray,
        Framebuffer,
        Renderbuffer,
        Program
    };

    Object() = default;
    Object(const Device& device, Kind kind);
    Object(Object&& other) noexcept { swap(other); }
    Object& operator=(Object&& other) noexcept {
        Object(std::move(other)).swap(*this);
        return *this;
    }
    ~Object();

    operator GLuint() const { return name_; }

private:
    void swap(Object& other) noexcept;

    const Device* device_ = nullptr;
    Kind kind_ = Kind::Buffer;
    GLuint name_ = 0;
};

/// OpenGL takes offsets into a buffer as pointers.
[[nodiscard]] inline const void* bufferOffset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr): never dereferenced
}

} // namespace bakestone::gl
