#include <bakestone/pack/atlas.hpp>

#include "pack/pixel_rows.hpp"
#include "pack/sprite_image.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace bakestone {
namespace {

/// Where `area` of the atlas lies in a frame of `animation`.
PixelRect withinFrame(const PixelRect& area, const TextureAnimation& animation) {
    return {area.x - animation.area.x, area.y - animation.area.y, area.width, area.height};
}

} // namespace

const Sprite* Atlas::find(const ResourceId& name) const {
    if (const auto found = byName_.find(name); found != byName_.end()) {
        return &sprite(found->second);
    }
    return isBlank_ && isBlank_(name) ? &sprites_.back() : nullptr;
}

RenderLayer Atlas::layerOf(SpriteId id, const glm::vec2& from, const glm::vec2& to) const {
    const Sprite& whole = sprite(id);
    if (whole.layer == RenderLayer::Solid) {
        return whole.layer;
    }
    constexpr float kSlack = 0.01F; // Of a pixel: rounding must not pull in a neighbouring row.
    const glm::vec2 size(whole.area.width, whole.area.height);
    const glm::ivec2 first =
        glm::clamp(glm::floor(glm::min(from, to) * size / 16.0F + kSlack), {0, 0}, size - 1.0F);
    const glm::ivec2 end =
        glm::clamp(glm::ceil(glm::max(from, to) * size / 16.0F - kSlack), glm::vec2(first + 1), size);
    const PixelRect area{whole.area.x + first.x, whole.area.y + first.y, end.x - first.x, end.y - first.y};
    if (area == whole.area) {
        return whole.layer;
    }
    if (!whole.animation) {
        return layerOfPixels(texture_.image(), area);
    }
    const TextureAnimation& animation = texture_.animations()[*whole.animation];
    RenderLayer layer = RenderLayer::Solid;
    for (std::size_t frame = 0; frame < animation.frames.size() && layer != whole.layer; ++frame) {
        layer = std::max(layer, layerOfPixels(animation.frames[frame].front(), withinFrame(area, animation)));
    }
    return layer;
}

std::vector<Image> Atlas::frames(SpriteId id) const {
    const Sprite& whole = sprite(id);
    if (!whole.animation) {
        return {texture_.image().cropped(whole.area)};
    }
    const TextureAnimation& animation = texture_.animations()[*whole.animation];
    std::vector<Image> images;
    images.reserve(animation.frames.size());
    for (const std::vector<Image>& levels : animation.frames) {
        images.push_back(levels.front().cropped(withinFrame(whole.area, animation)));
    }
    return images;
}

} // namespace bakestone
