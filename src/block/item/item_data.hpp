#pragma once

#include <bakestone/block/item.hpp>

#include <array>
#include <memory>
#include <vector>

namespace bakestone {

inline constexpr std::size_t kDisplayContextCount = static_cast<std::size_t>(ItemDisplayContext::OnShelf) + 1;

/// One model with its tints applied. Every item that shows it shares it, and so shares draw calls.
struct ItemMesh {
    std::vector<BakedQuad> quads;
    Mesh mesh;
    Material material;
};

struct Item::Data {
    struct Layer {
        std::shared_ptr<const ItemMesh> mesh;
        glm::mat4 transform{1.0F}; ///< The display transform, centring included.
    };

    ResourceId id;
    std::array<std::vector<Layer>, kDisplayContextCount> layers; ///< By display context.
    std::optional<Material> glint;
    bool frontLit = false; ///< Its icon has `"gui_light": "front"`.
};

} // namespace bakestone
