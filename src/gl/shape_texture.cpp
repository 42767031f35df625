#include "gl/shape_texture.hpp"

#include <algorithm>
#include <bit>

namespace bakestone::gl {
namespace {

constexpr std::uint32_t kShapesInARow = DataTexture::kSide / kTexelsPerShape;

} // namespace

void appendShape(const QuadShape& shape, std::vector<DataTexture::Texel>& texels) {
    for (std::size_t i = 0; i < shape.vertices.size(); ++i) {
        const QuadShape::Vertex& vertex = shape.vertices[i];
        texels.emplace_back(vertex.packedPosition[0], vertex.packedPosition[1],
                            std::bit_cast<std::uint32_t>(vertex.color), vertex.packedUv);
        texels.emplace_back(shape.lighting[i], shape.flags, std::bit_cast<std::uint32_t>(shape.maxOffset.x),
                            std::bit_cast<std::uint32_t>(shape.maxOffset.y));
    }
}

ShapeId ShapeTexture::capacity(const Device& device) {
    return std::min(static_cast<std::uint32_t>(device.maxTextureSide), kOwnShape / kShapesInARow) *
           kShapesInARow;
}

bool ShapeTexture::catchUp(const ShapeTable& table, ShapeId capacity) {
    const ShapeId size = std::min(table.size(), capacity);
    if (size == uploaded_) {
        return true;
    }
    const std::uint32_t rows = DataTexture::rowsFor(std::size_t{size} * kTexelsPerShape);
    if (rows > texture_.rows() && !texture_.grow(std::min(rows + rows / 4, capacity / kShapesInARow))) {
        return false;
    }
    std::vector<DataTexture::Texel> texels;
    texels.reserve(std::size_t{size - uploaded_} * kTexelsPerShape);
    for (ShapeId id = uploaded_; id < size; ++id) {
        appendShape(table[id], texels);
    }
    texture_.write(std::exchange(uploaded_, size) * kTexelsPerShape, texels);
    return true;
}

std::shared_ptr<ShapeTexture> ShapeTextures::of(const std::shared_ptr<const ShapeTable>& table) {
    std::erase_if(textures_, [](const std::weak_ptr<ShapeTexture>& texture) { return texture.expired(); });
    const auto known = std::ranges::find_if(
        textures_, [&](const std::weak_ptr<ShapeTexture>& texture) { return texture.lock()->isOf(table); });
    std::shared_ptr<ShapeTexture> texture;
    if (known != textures_.end()) {
        texture = known->lock();
    } else {
        texture = std::make_shared<ShapeTexture>(device_, table);
        textures_.push_back(texture);
    }
    return texture->catchUp(*table, ShapeTexture::capacity(device_)) ? texture : nullptr;
}

std::size_t ShapeTextures::bytes() const {
    std::size_t sum = 0;
    for (const std::weak_ptr<ShapeTexture>& watched : textures_) {
        if (const std::shared_ptr<ShapeTexture> texture = watched.lock()) {
            sum += texture->texture().bytes();
        }
    }
    return sum;
}

} // namespace bakestone::gl
