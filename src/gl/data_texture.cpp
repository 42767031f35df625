#include "gl/data_texture.hpp"

#include <algorithm>

namespace bakestone::gl {
namespace {

constexpr std::uint32_t kRow = DataTexture::kSide;

glm::ivec2 placeOfTexel(std::uint32_t texel) {
    return {texel % kRow, texel / kRow};
}

/// The largest rectangle that the next `count` texels make, from `column` on.
glm::ivec2 nextRectangle(std::uint32_t column, std::size_t count) {
    return column == 0 && count >= kRow ? glm::ivec2(kRow, count / kRow)
                                        : glm::ivec2(std::min<std::size_t>(count, kRow - column), 1);
}

} // namespace

bool DataTexture::grow(std::uint32_t rows) {
    const Api& gl = device_->gl;
    DataTexture larger(*device_);
    larger.texture_ = Object(*device_, Object::Kind::Texture);
    larger.rows_ = rows;
    larger.bind(Unit::Entries);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    if (!device_->findRoom("more quads", [&] {
            gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32UI, kRow, static_cast<GLsizei>(rows), 0, GL_RGBA_INTEGER,
                          GL_UNSIGNED_INT, nullptr);
        })) {
        return false;
    }
    if (rows_ > 0) {
        larger.copy(0, *this, 0, rows_ * kRow);
    }
    *this = std::move(larger);
    return true;
}

void DataTexture::write(std::uint32_t first, std::span<const Texel> texels) {
    bind(Unit::Entries);
    device_->stats.bytesUploaded += texels.size_bytes();
    while (!texels.empty()) {
        const glm::ivec2 place = placeOfTexel(first);
        const glm::ivec2 size = nextRectangle(place.x, texels.size());
        device_->gl.TexSubImage2D(GL_TEXTURE_2D, 0, place.x, place.y, size.x, size.y, GL_RGBA_INTEGER,
                                  GL_UNSIGNED_INT, texels.data());
        const auto written = static_cast<std::uint32_t>(size.x * size.y);
        first += written;
        texels = texels.subspan(written);
    }
}

void DataTexture::copy(std::uint32_t first, const DataTexture& source, std::uint32_t sourceFirst,
                       std::uint32_t count) {
    const Api& gl = device_->gl;
    const GLint hosts = device_->integer(GL_READ_FRAMEBUFFER_BINDING);
    const Object reader(*device_, Object::Kind::Framebuffer);
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, reader);
    gl.FramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, source.texture_, 0);
    bind(Unit::Entries);
    while (count > 0) {
        const glm::ivec2 to = placeOfTexel(first);
        const glm::ivec2 from = placeOfTexel(sourceFirst);
        const glm::ivec2 size = nextRectangle(std::max(to.x, from.x), count);
        gl.CopyTexSubImage2D(GL_TEXTURE_2D, 0, to.x, to.y, from.x, from.y, size.x, size.y);
        const auto copied = static_cast<std::uint32_t>(size.x * size.y);
        first += copied;
        sourceFirst += copied;
        count -= copied;
    }
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, static_cast<GLuint>(hosts));
}

} // namespace bakestone::gl
