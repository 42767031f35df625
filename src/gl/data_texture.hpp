#pragma once

#include "gl/device.hpp"

namespace bakestone::gl {

/// An array of four-word texels for shaders to read by number (shaders/include/data.glsl). It is a 2D
/// texture, filled row after row, since OpenGL ES 3.0 has no buffer textures.
class DataTexture {
public:
    using Texel = glm::uvec4;
    /// Every driver takes this many texels in a row, and this many rows.
    static constexpr std::uint32_t kSide = 1024;

    explicit DataTexture(Device& device) : device_(&device) {}

    [[nodiscard]] static constexpr std::uint32_t rowsFor(std::size_t texels) {
        return static_cast<std::uint32_t>((texels + kSide - 1) / kSide);
    }

    [[nodiscard]] std::uint32_t rows() const { return rows_; }
    [[nodiscard]] std::size_t bytes() const { return std::size_t{rows_} * kSide * sizeof(Texel); }

    /// Keeps what it holds. False, with nothing changed, if the driver has no room.
    [[nodiscard]] bool grow(std::uint32_t rows);
    void write(std::uint32_t first, std::span<const Texel> texels);
    /// Copies `count` texels of another, on the GPU.
    void copy(std::uint32_t first, const DataTexture& source, std::uint32_t sourceFirst, std::uint32_t count);
    void bind(Unit unit) const { device_->bindTexture(unit, GL_TEXTURE_2D, texture_); }

private:
    Device* device_;
    Object texture_;
    std::uint32_t rows_ = 0;
};

} // namespace bakestone::gl
