#include <bakestone/entity/region.hpp>

#include <bakestone/core/image_file.hpp>

#include <algorithm>

namespace bakestone {
namespace {

RegionCorners cornersOf(const glm::vec2& bottomLeft, const glm::vec2& topRight) {
    return {bottomLeft, {bottomLeft.x, topRight.y}, topRight, {topRight.x, bottomLeft.y}};
}

glm::vec2 sizeOr(const glm::ivec2& size, const glm::ivec2& fallback) {
    return size.x > 0 && size.y > 0 ? size : glm::max(fallback, 1);
}

Region wholeImage(Image image) {
    return Region(Texture(std::move(image)));
}

} // namespace

Region::Region(const Texture& picture)
    : Region(picture, {.bounds = {0, 0, picture.image().width(), picture.image().height()}}) {}

Region::Region(const Texture& page, const PackedPicture& packed)
    : texture(page), size(sizeOr(packed.fullSize, {packed.bounds.width, packed.bounds.height})) {
    const glm::vec2 upright(packed.bounds.width, packed.bounds.height);
    const glm::vec2 trim = packed.trim;
    shape = cornersOf(trim / size - 0.5F, (trim + upright) / size - 0.5F);

    const glm::vec2 pageSize = sizeOr(packed.pageSize, page.image().size());
    const glm::vec2 topLeft(packed.bounds.x, packed.bounds.y);
    const glm::vec2 covered = packed.rotated ? glm::vec2(upright.y, upright.x) : upright;
    uv = cornersOf((topLeft + glm::vec2(0.0F, covered.y)) / pageSize,
                   (topLeft + glm::vec2(covered.x, 0.0F)) / pageSize);
    if (packed.rotated) {
        std::ranges::rotate(uv, uv.end() - 1);
    }
}

Result<Region> Region::load(const std::filesystem::path& path, const Limits& limits) {
    return loadImage(path, limits).map(wholeImage);
}

Result<Region> Region::decode(std::span<const std::byte> bytes, std::string_view name, const Limits& limits) {
    return Image::decode(bytes, name, limits).map(wholeImage);
}

} // namespace bakestone
