#include "gl/entry_stream.hpp"

#include <algorithm>

namespace bakestone::gl {
namespace {

constexpr std::size_t kLeastStreamTexels = std::size_t{1} << 16;
constexpr std::size_t kMostStreamTexels = std::size_t{1} << 22;

} // namespace

EntryStream::EntryStream(Device& device)
    : device_(device), buffer_(device, Object::Kind::Buffer), texture_(device, Object::Kind::Texture) {}

std::size_t EntryStream::limit() const {
    return std::min(static_cast<std::size_t>(device_.maxBufferTexels), kMostStreamTexels);
}

EntryStream::Space EntryStream::map(std::size_t texels) {
    assert(texels > 0 && texels <= limit());
    const Api& gl = device_.gl;
    device_.bindTexture(Unit::Entries, GL_TEXTURE_BUFFER, texture_);
    if (used_ + texels > capacity_) {
        capacity_ = std::min(std::max({capacity_, kLeastStreamTexels, 2 * texels}), limit());
        used_ = 0;
        device_.allocate(buffer_, capacity_ * kTexelBytes, GL_STREAM_DRAW);
        gl.TexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32UI, buffer_);
    }
    const std::size_t first = std::exchange(used_, used_ + texels);
    gl.BindBuffer(GL_COPY_WRITE_BUFFER, buffer_);
    void* bytes =
        gl.MapBufferRange(GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(first * kTexelBytes),
                          static_cast<GLsizeiptr>(texels * kTexelBytes),
                          GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_RANGE_BIT | GL_MAP_UNSYNCHRONIZED_BIT);
    device_.stats.bytesUploaded += texels * kTexelBytes;
    return {static_cast<std::byte*>(bytes), static_cast<GLint>(first)};
}

void EntryStream::unmap() {
    device_.gl.UnmapBuffer(GL_COPY_WRITE_BUFFER);
}

} // namespace bakestone::gl
