#include "block/item/item_facts.hpp"

#include "data/nbt_words.hpp"
#include "pack/pack_stack.hpp"

#include <fmt/format.h>

namespace bakestone {
namespace {

/// The highest first.
std::vector<JsonDocument> everyCopyOf(const PackStack& packs, std::string_view path) {
    std::vector<JsonDocument> documents;
    for (const PackEntry& entry : packs.findAll(path)) {
        if (std::optional<JsonDocument> document = packs.readObject(entry)) {
            documents.push_back(std::move(*document));
        }
    }
    return documents;
}

} // namespace

std::optional<EquipmentSlot> equipmentSlotNamed(std::string_view name) {
    const auto found = std::ranges::find(kEquipmentSlotNames, name) - kEquipmentSlotNames.begin();
    return found < std::ssize(kEquipmentSlotNames) ? std::optional(static_cast<EquipmentSlot>(found))
                                                   : std::nullopt;
}

ResourceId ItemTable::Row::id() const {
    const std::string_view text = value.toString().value_or("");
    if (text.empty()) {
        return {};
    }
    return text.starts_with('*') ? ResourceId(stem.str() + std::string(text.substr(1))) : ResourceId(text);
}

void ItemTable::add(const JsonValue& object) {
    if (!object.isObject()) {
        object.error(fmt::format("\"{}\" must be an object whose keys are ids", object.key()));
        return;
    }
    for (const JsonValue& row : object.children()) {
        for (const std::string_view name : split(row.key(), ' ')) {
            if (name.starts_with('*')) {
                byEnding_.emplace_back(name.substr(1), row);
            } else {
                byId_.try_emplace(std::string(shortId(name)), row);
            }
        }
    }
}

ItemTable::Row ItemTable::find(const ResourceId& id) const {
    if (const auto whole = byId_.find(shortId(id.str())); whole != byId_.end()) {
        return {whole->second, id};
    }
    const std::string_view path = id.path();
    for (const auto& [ending, value] : byEnding_) {
        if (path.ends_with(ending)) {
            return {value, {id.nameSpace(), path.substr(0, path.size() - ending.size())}};
        }
    }
    return {};
}

std::vector<std::string> ItemTable::names() const {
    std::vector<std::string> all;
    all.reserve(byId_.size());
    for (const auto& entry : byId_) {
        all.push_back(entry.first);
    }
    std::ranges::sort(all);
    return all;
}

ItemFacts::ItemFacts(const PackStack& packs)
    : packs_(packs), documents_(everyCopyOf(packs, "assets/bakestone/item_traits.json")) {
    for (const JsonDocument& document : documents_) {
        add(document.root());
    }
    std::ranges::sort(components_);
}

void ItemFacts::add(const JsonValue& root) {
    const auto tables =
        std::to_array<std::pair<std::string_view, ItemTable*>>({{"glint", &glint_},
                                                                {"max_damage", &maxDamage_},
                                                                {"max_stack_size", &maxCount_},
                                                                {"charges", &charges_},
                                                                {"sherds", &sherds_},
                                                                {"effects", &effects_},
                                                                {"potions", &potions_}});
    std::vector<std::string> keys = {"worn", "renames", "components"};
    for (const auto& [key, table] : tables) {
        keys.emplace_back(key);
        if (root[key]) {
            table->add(root[key]);
        }
    }
    for (const JsonValue& member : root.children()) {
        if (std::ranges::count(keys, member.key()) == 0) {
            member.warn(fmt::format("unknown key \"{}\"{}", member.key(), didYouMean(member.key(), keys)));
        }
    }
    for (const JsonValue& slot : root["worn"].children()) {
        if (const std::optional<EquipmentSlot> known = equipmentSlotNamed(slot.key())) {
            worn_[static_cast<std::size_t>(*known)].add(slot);
        } else {
            slot.error(fmt::format("there is no slot \"{}\"", slot.key()));
        }
    }
    for (const JsonValue& rename : root["renames"].children()) {
        if (const std::optional<std::string_view> newer = rename.toString()) {
            otherNames_.try_emplace(rename.key(), *newer);
            otherNames_.try_emplace(*newer, rename.key());
        }
    }
    for (const JsonValue& name : root["components"].children()) {
        components_.emplace_back(shortId(name.toString().value_or("")));
    }
}

bool ItemFacts::alwaysGlints(const ResourceId& item) const {
    return glint_.find(item).value.toBool().value_or(false);
}

int ItemFacts::maxDamage(const ResourceId& item) const {
    return std::max(maxDamage_.find(item).value.toInt().value_or(0), 0);
}

int ItemFacts::maxCount(const ResourceId& item) const {
    return maxCount_.find(item).value.toInt().value_or(maxDamage(item) > 0 ? 1 : ItemState().maxCount);
}

std::optional<Equippable> ItemFacts::wornAs(const ResourceId& item) const {
    std::optional<Equippable> worn;
    for (std::size_t slot = 0; slot < worn_.size(); ++slot) {
        // A whole id wins over the ending in another slot.
        if (const ItemTable::Row row = worn_[slot].find(item); row.value && (!worn || row.stem == item)) {
            worn = Equippable{static_cast<EquipmentSlot>(slot), row.id()};
        }
    }
    return worn;
}

std::optional<std::string_view> ItemFacts::chargeOf(const ResourceId& item) const {
    return charges_.find(item).value.toString();
}

ResourceId ItemFacts::sherdPicture(const ResourceId& item) const {
    return sherds_.find(item).id();
}

ResourceId ItemFacts::otherName(const ResourceId& item) const {
    const auto found = otherNames_.find(item);
    return found != otherNames_.end() ? found->second : ResourceId();
}

ResourceId ItemFacts::flattened(const ResourceId& item, int damage) const {
    std::call_once(oldRead_, [this] {
        oldDocuments_ = everyCopyOf(packs_, "assets/bakestone/old_items.json");
        for (const JsonDocument& document : oldDocuments_) {
            old_.add(document.root()["items"]);
        }
    });
    ItemTable::Row row = old_.find(item);
    if (row.value.isArray()) {
        const JsonValue variant = row.value[static_cast<std::size_t>(damage)];
        row.value = variant ? variant : row.value[std::size_t{0}];
    }
    return row.id();
}

} // namespace bakestone
