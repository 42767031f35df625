#pragma once

#include "block/item/item_tint.hpp"
#include "block/item/special_model.hpp"

#include <glm/mat4x4.hpp>

#include <optional>
#include <string>
#include <vector>

namespace bakestone {

/// One node of a file in `items/`. Its `JsonValue`s borrow from that file's document.
struct ItemNode {
    enum class Type : std::uint8_t {
        Model,
        Special,
        Composite,
        Condition,
        Select,
        RangeDispatch,
        Empty,
        BundleSelectedItem, ///< Shows nothing, as an `ItemState` holds no other item.
        NoFallback,         ///< The placeholder, which is a fault only if it is chosen.
        Broken,             ///< Reported already, and drawn as the placeholder.
    };

    Type type = Type::Broken;
    JsonValue source;
    std::optional<glm::mat4> transformation; ///< Its own, after those of the nodes above it.

    ResourceId model; ///< What is drawn or, for a special model, gives its display transforms.
    JsonValue modelSource;
    std::vector<ItemTint> tints;
    std::optional<SpecialModel> special;

    /// A composite's models; a condition's true and false ones; else the cases, and last the fallback.
    std::vector<ItemNode> children;
    std::vector<std::string> when; ///< As a case of a select, the values that choose it.
    float threshold = 0.0F;        ///< As an entry of a range dispatch. They are sorted by it.

    /// Appends the nodes that draw something for that item in that place.
    void choose(const ItemState& state, ItemDisplayContext display, std::vector<const ItemNode*>& out) const;
    /// Appends every node that can draw something.
    void listLeaves(std::vector<const ItemNode*>& out) const;
};

/// The tree of a file in `items/`. Faults go to the document's diagnostics.
[[nodiscard]] ItemNode readItemDefinition(const JsonValue& root);

} // namespace bakestone
