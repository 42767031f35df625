#include "mobs/saved_table.hpp"

#include "block/assets_data.hpp"
#include "mobs/kind_faults.hpp"
#include "mobs/saved_tags.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace bakestone {
namespace {

/// The asset of `item`, if an entry of the table is for it.
std::optional<ResourceId> assetByEntry(const JsonValue& entry, const ResourceId& item) {
    const std::string_view pattern = entry.key();
    if (!pattern.starts_with('*')) {
        return shortId(pattern) == shortId(item.str()) ? std::optional<ResourceId>(entry.toString())
                                                       : std::nullopt;
    }
    const std::string_view path = item.path();
    const std::string_view ending = pattern.substr(1);
    std::string asset(path.ends_with(ending) ? entry.toString().value_or("") : "");
    if (asset.starts_with('*')) {
        asset.replace(0, 1,
                      fmt::format("{}:{}", item.nameSpace(), path.substr(0, path.size() - ending.size())));
    }
    return asset.empty() ? std::nullopt : std::optional<ResourceId>(asset);
}

} // namespace

std::optional<SavedSlot> savedSlotNamed(std::string_view name) {
    const auto found = std::ranges::find(kSavedSlotNames, name) - kSavedSlotNames.begin();
    return found < std::ssize(kSavedSlotNames) ? std::optional(static_cast<SavedSlot>(found)) : std::nullopt;
}

SavedTable::SavedTable(const Assets& assets) {
    const PackStack& packs = AssetsData::of(assets).packs;
    for (const PackEntry& entry : packs.findAll(kSavedTableFile)) {
        if (std::optional<JsonDocument> document = packs.readObject(entry)) {
            warnOfUnknownKeys(document->root(), {"values", "worn", "other_keys"});
            const JsonValue worn = document->root()["worn"];
            for (const JsonValue& slot : worn.children()) {
                if (!savedSlotNamed(slot.key())) {
                    slot.error(fmt::format("there is no slot \"{}\"", slot.key()));
                }
            }
            documents_.push_back(std::move(*document));
        }
    }
}

JsonValue SavedTable::ruleFor(std::string_view value) const {
    for (const JsonDocument& document : documents_) {
        if (const JsonValue rule = document.root()["values"][value]; rule.type() != JsonType::Missing) {
            return rule;
        }
    }
    return {};
}

std::optional<WornAs> SavedTable::wornAs(const ResourceId& item) const {
    for (const JsonDocument& document : documents_) {
        const JsonValue worn = document.root()["worn"];
        for (const JsonValue& slot : worn.children()) {
            for (const JsonValue& entry : slot.children()) {
                if (std::optional<ResourceId> asset = assetByEntry(entry, item);
                    asset && savedSlotNamed(slot.key())) {
                    return WornAs{*savedSlotNamed(slot.key()), std::move(*asset)};
                }
            }
        }
    }
    return std::nullopt;
}

bool SavedTable::isOtherKey(std::string_view key) const {
    return std::ranges::any_of(documents_, [key](const JsonDocument& document) {
        return std::ranges::any_of(document.root()["other_keys"].children(),
                                   [key](const JsonValue& other) { return other.toString() == key; });
    });
}

} // namespace bakestone
