#pragma once

#include "core/text.hpp"
#include "data/json.hpp"

#include <bakestone/block/item_stack.hpp>

#include <array>
#include <mutex>

namespace bakestone {

class PackStack;

/// In the order of `EquipmentSlot`, as saves and `equippable` name them.
inline constexpr std::array<std::string_view, 8> kEquipmentSlotNames = {
    "mainhand", "offhand", "feet", "legs", "chest", "head", "body", "saddle"};

[[nodiscard]] std::optional<EquipmentSlot> equipmentSlotNamed(std::string_view name);

/// Values by id. A key of its file is ids between spaces, where a leading `*` stands for the start of any id.
class ItemTable {
public:
    struct Row {
        JsonValue value; ///< Missing if no key fits.
        ResourceId stem; ///< What a `*` stood for, in the id's namespace.

        /// The id that the value names, where a leading `*` is the stem.
        [[nodiscard]] ResourceId id() const;
    };

    /// What was added earlier wins, but a whole id always wins over a `*`.
    void add(const JsonValue& object);

    [[nodiscard]] Row find(const ResourceId& id) const;
    /// The whole ids, without "minecraft:", sorted.
    [[nodiscard]] std::vector<std::string> names() const;

private:
    StringMap<JsonValue> byId_;
    std::vector<std::pair<std::string_view, JsonValue>> byEnding_;
};

/// What the game keeps in code about items: every pack's `item_traits.json`. Thread-safe.
class ItemFacts {
public:
    explicit ItemFacts(const PackStack& packs);

    [[nodiscard]] bool alwaysGlints(const ResourceId& item) const;
    /// 0 for one that never wears.
    [[nodiscard]] int maxDamage(const ResourceId& item) const;
    [[nodiscard]] int maxCount(const ResourceId& item) const;
    [[nodiscard]] std::optional<Equippable> wornAs(const ResourceId& item) const;
    /// The `charge_type` of a crossbow that holds it, if that is not "arrow".
    [[nodiscard]] std::optional<std::string_view> chargeOf(const ResourceId& item) const;
    /// Its picture in entity/decorated_pot/. Empty for an item that is not put on pots.
    [[nodiscard]] ResourceId sherdPicture(const ResourceId& item) const;
    /// The name that it has in another version. Empty if it has only one.
    [[nodiscard]] ResourceId otherName(const ResourceId& item) const;
    /// Today's id for a name or number from before 1.13. Empty if the table does not have it.
    [[nodiscard]] ResourceId flattened(const ResourceId& item, int damage) const;

    [[nodiscard]] const ItemTable& effects() const { return effects_; } ///< Colours.
    [[nodiscard]] const ItemTable& potions() const { return potions_; } ///< Levels, by effect.
    /// Without "minecraft:", sorted.
    [[nodiscard]] const std::vector<std::string>& components() const { return components_; }

private:
    void add(const JsonValue& root);

    const PackStack& packs_;
    std::vector<JsonDocument> documents_;
    ItemTable glint_;
    ItemTable maxDamage_;
    ItemTable maxCount_;
    ItemTable charges_;
    ItemTable sherds_;
    ItemTable effects_;
    ItemTable potions_;
    std::array<ItemTable, kEquipmentSlotNames.size()> worn_;
    std::unordered_map<ResourceId, ResourceId> otherNames_;
    std::vector<std::string> components_;

    mutable std::once_flag oldRead_;
    mutable std::vector<JsonDocument> oldDocuments_;
    mutable ItemTable old_;
};

} // namespace bakestone
