#include "scene/entities/painting_art.hpp"

#include "block/assets_data.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace bakestone {
namespace {

constexpr int kLargestPainting = 16;
constexpr std::string_view kPaintingSizeFault = "a painting's width and height are from 1 to 16 blocks";

std::optional<glm::ivec2> paintingSize(std::optional<int> width, std::optional<int> height) {
    const glm::ivec2 size(width.value_or(0), height.value_or(0));
    return glm::clamp(size, 1, kLargestPainting) == size ? std::optional(size) : std::nullopt;
}

ResourceId paintingTexture(const ResourceId& asset) {
    return {asset.nameSpace(), fmt::format("painting/{}", asset.path())};
}

} // namespace

PaintingCatalog::PaintingCatalog(const Assets& assets, const JsonValue& sizes) : assets_(assets) {
    for (const JsonValue& group : sizes.children()) {
        const std::optional<glm::ivec2> size = paintingSize(group["width"].toInt(), group["height"].toInt());
        if (!size) {
            group.warn(std::string(kPaintingSizeFault));
            continue;
        }
        for (const JsonValue& variant : group["variants"].children()) {
            sizes_[variant.scalarText()] = *size;
        }
    }
}

PaintingArt PaintingCatalog::describe(const ResourceId& variant) const {
    PaintingArt art{paintingTexture(variant)};
    if (const auto listed = sizes_.find(variant); listed != sizes_.end()) {
        art.size = listed->second;
    }
    const PackStack& packs = AssetsData::of(assets_).packs;
    const PackEntry* entry =
        packs.find(fmt::format("data/{}/painting_variant/{}.json", variant.nameSpace(), variant.path()));
    if (const std::optional<JsonDocument> file = entry != nullptr ? packs.readObject(*entry) : std::nullopt) {
        const JsonValue root = file->root();
        art.texture = paintingTexture(root["asset_id"].toString().value_or(variant.str()));
        if (const std::optional<glm::ivec2> size =
                paintingSize(root["width"].toInt(), root["height"].toInt())) {
            art.size = size;
        } else {
            root.warn(std::string(kPaintingSizeFault));
        }
    }
    return art;
}

std::optional<PaintingArt> PaintingCatalog::find(const NbtTag& variant) {
    if (variant.text().empty()) {
        const std::string_view asset = variant["asset_id"].text();
        const std::optional<glm::ivec2> size =
            paintingSize(variant["width"].integer(), variant["height"].integer());
        return size && !asset.empty() ? std::optional(PaintingArt{paintingTexture(asset), size})
                                      : std::nullopt;
    }
    const ResourceId id(variant.text());
    auto found = described_.find(id);
    if (found == described_.end()) {
        found = described_.emplace(id, describe(id)).first;
    }
    return found->second;
}

Result<Image> PaintingCatalog::pictureOf(const ResourceId& texture) const {
    const PackStack& packs = AssetsData::of(assets_).packs;
    const PackEntry* entry = packs.find(texture.file("textures", ".png"));
    if (entry == nullptr) {
        return fail("", fmt::format("no pack has the texture {}", texture.str()));
    }
    Result<Image> image = packs.readImage(*entry);
    if (!image) {
        return fail("", fmt::format("{} cannot be used: {}", packs.nameOf(*entry), image.error().message));
    }
    const PackEntry* meta = packs.find(texture.file("textures", ".png.mcmeta"));
    const std::optional<JsonDocument> settings =
        meta != nullptr && meta->pack >= entry->pack ? packs.readObject(*meta) : std::nullopt;
    if (const JsonValue animation = settings ? settings->root()["animation"] : JsonValue()) {
        const std::optional<int> width = animation["width"].toInt();
        const std::optional<int> height = animation["height"].toInt();
        const glm::ivec2 frame =
            width || height ? glm::ivec2(width.value_or(image->width()), height.value_or(image->height()))
                            : glm::ivec2(std::min(image->width(), image->height()));
        const glm::ivec2 kept = glm::clamp(frame, glm::ivec2(1), image->size());
        return image->cropped({0, 0, kept.x, kept.y});
    }
    return image;
}

glm::ivec2 PaintingCatalog::sizeFor(const glm::vec2& pixels) {
    return glm::clamp(glm::ivec2(glm::round(pixels / 16.0F)), 1, kLargestPainting);
}

} // namespace bakestone
