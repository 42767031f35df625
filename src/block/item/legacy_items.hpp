#pragma once

#include "block/item/item_definition.hpp"

namespace bakestone {

class ModelLoader;
class PackStack;

/// Items of packs from before 1.21.4, which are a model in `models/item/` and what the game kept in code:
/// their tints and their special models. Those are in the built-in pack's `legacy_items.json`. Immutable.
class LegacyItems {
public:
    LegacyItems(const PackStack& packs, ModelLoader& models);

    /// "item/<name>", in the item's namespace.
    [[nodiscard]] static ResourceId modelOf(const ResourceId& item);

    /// What a newer pack's definition would choose.
    [[nodiscard]] ItemNode choose(const ResourceId& item, const ItemState& state,
                                  ItemDisplayContext display) const;

    /// What draws an item whose model descends from builtin/entity, if we have it.
    [[nodiscard]] std::optional<SpecialModel> specialModel(const ResourceId& item) const;

private:
    const PackStack& packs_;
    ModelLoader& models_;
    JsonDocument table_;
};

} // namespace bakestone
