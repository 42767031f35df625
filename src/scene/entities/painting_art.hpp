#pragma once

#include "data/json.hpp"

#include <bakestone/block/assets.hpp>
#include <bakestone/data/nbt.hpp>

#include <unordered_map>

namespace bakestone {

struct PaintingArt {
    ResourceId texture;
    std::optional<glm::ivec2> size; ///< In blocks, from 1 to 16. Nothing if only its picture can tell.
};

/// What each painting shows, and how large: from a pack's data, or else from a rule's `sizes`.
class PaintingCatalog {
public:
    PaintingCatalog(const Assets& assets, const JsonValue& sizes);

    /// `variant` is an id, or a compound like a pack's file. Nothing for any other tag.
    [[nodiscard]] std::optional<PaintingArt> find(const NbtTag& variant);

    /// Its first frame, if it is animated.
    [[nodiscard]] Result<Image> pictureOf(const ResourceId& texture) const;
    /// The size of one that nothing describes: 16 pixels make a block.
    [[nodiscard]] static glm::ivec2 sizeFor(const glm::vec2& pixels);

private:
    [[nodiscard]] PaintingArt describe(const ResourceId& variant) const;

    const Assets& assets_;
    std::unordered_map<ResourceId, glm::ivec2> sizes_;
    std::unordered_map<ResourceId, PaintingArt> described_;
};

} // namespace bakestone
