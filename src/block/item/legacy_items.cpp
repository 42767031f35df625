#include "block/item/legacy_items.hpp"

#include "block/item/item_properties.hpp"
#include "block/model_loader.hpp"
#include "core/text.hpp"
#include "pack/pack_stack.hpp"

namespace bakestone {
namespace {

struct TableRow {
    JsonValue value;
    std::string_view wildcard; ///< What the leading `*` of its key matched.
};

/// The first member of `table` whose key, names between spaces, has the item.
TableRow rowFor(const JsonValue& table, const ResourceId& item) {
    const std::string_view name = item.path();
    if (item.nameSpace() != "minecraft") {
        return {};
    }
    for (const JsonValue& row : table.children()) {
        for (const std::string_view pattern : split(row.key(), ' ')) {
            if (pattern == name || (pattern.starts_with('*') && name.ends_with(pattern.substr(1)))) {
                return {row, name.substr(0, name.size() + 1 - pattern.size())};
            }
        }
    }
    return {};
}

bool showsIcon(ItemDisplayContext display) {
    return display >= ItemDisplayContext::Gui;
}

} // namespace

LegacyItems::LegacyItems(const PackStack& packs, ModelLoader& models) : packs_(packs), models_(models) {
    if (const PackEntry* entry = packs.find("assets/bakestone/legacy_items.json")) {
        table_ = packs.readObject(*entry).value_or(JsonDocument());
    }
}

ResourceId LegacyItems::modelOf(const ResourceId& item) {
    return {item.nameSpace(), "item/" + std::string(item.path())};
}

ItemNode LegacyItems::choose(const ResourceId& item, const ItemState& state,
                             ItemDisplayContext display) const {
    ItemNode node{.type = ItemNode::Type::Model, .model = modelOf(item)};
    // The trident and the spyglass have a second model, which the game swaps in by name.
    const ResourceId inHand(node.model.str() + "_in_hand");
    if (!showsIcon(display) && packs_.find(inHand.file("models", ".json")) != nullptr) {
        node.model = inHand;
    }
    node.modelSource = chooseOverride(models_.load(node.model).document.root()["overrides"], item, state);
    if (node.modelSource) {
        node.model = node.modelSource.scalarText();
    }
    if (models_.load(node.model, node.modelSource).kind == UnbakedModel::Kind::Entity) {
        node.special = specialModel(item);
        node.type = node.special ? ItemNode::Type::Special : node.type;
    }
    node.tints = readItemTints(rowFor(table_.root()["tints"], item).value);
    return node;
}

std::optional<SpecialModel> LegacyItems::specialModel(const ResourceId& item) const {
    const TableRow row = rowFor(table_.root()["special"], item);
    return row.value ? readSpecialModel(row.value, row.wildcard) : std::nullopt;
}

} // namespace bakestone
