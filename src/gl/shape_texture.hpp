#pragma once

#include "gl/data_texture.hpp"
#include "terrain/quad_shape.hpp"

#include <memory>
#include <vector>

namespace bakestone::gl {

/// A shape as shaders/terrain.vert reads it. Each vertex has two texels to itself: its `QuadShape::Vertex`,
/// and then its lighting with the shape's flags and `maxOffset`.
inline constexpr std::uint32_t kTexelsPerShape = 8;
void appendShape(const QuadShape& shape, std::vector<DataTexture::Texel>& texels);

/// The GPU's copy of a `ShapeTable`. It may outlive the table.
class ShapeTexture {
public:
    ShapeTexture(Device& device, const std::shared_ptr<const ShapeTable>& table)
        : table_(table), texture_(device) {}

    /// Shapes from this number on are past the largest texture that the driver takes.
    [[nodiscard]] static ShapeId capacity(const Device& device);

    [[nodiscard]] bool isOf(const std::shared_ptr<const ShapeTable>& table) const {
        return table_.lock() == table;
    }
    /// Uploads what its table has gained, up to `capacity`. False if the driver has no room.
    [[nodiscard]] bool catchUp(const ShapeTable& table, ShapeId capacity);
    [[nodiscard]] const DataTexture& texture() const { return texture_; }

private:
    std::weak_ptr<const ShapeTable> table_;
    DataTexture texture_;
    ShapeId uploaded_ = 0;
};

/// The copies that one terrain's pages read. Each goes with the last of its pages.
class ShapeTextures {
public:
    explicit ShapeTextures(Device& device) : device_(device) {}

    /// Up to date with `table`. Null if the driver has no room.
    [[nodiscard]] std::shared_ptr<ShapeTexture> of(const std::shared_ptr<const ShapeTable>& table);
    [[nodiscard]] std::size_t bytes() const;

private:
    Device& device_;
    std::vector<std::weak_ptr<ShapeTexture>> textures_;
};

} // namespace bakestone::gl
