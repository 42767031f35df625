#pragma once

#include "block/item/item_mesh.hpp"

#include <bakestone/block/item.hpp>
#include <bakestone/block/state_registry.hpp>

#include <array>
#include <map>
#include <memory>
#include <vector>

namespace bakestone {

struct Item::Data {
    struct Layer {
        std::shared_ptr<const ItemMesh> mesh;
        glm::mat4 transform{1.0F};       ///< The display transform, centring included.
        const Material* glint = nullptr; ///< One of `glints`, if it shimmers.
    };

    ResourceId id;
    ItemState state;
    StateId block = StateId::Air; ///< Air, unless it was asked for as a block.

    std::array<std::vector<Layer>, kDisplayContextCount> layers; ///< By display context.
    std::map<const void*, Material> glints;                      ///< By the texture that each lies on.
    bool frontLit = false;                                       ///< Its icon has `"gui_light": "front"`.
};

} // namespace bakestone
