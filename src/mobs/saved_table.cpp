#include "mobs/saved_table.hpp"

#include "block/assets_data.hpp"
#include "mobs/kind_faults.hpp"

#include <algorithm>

namespace bakestone {

SavedTable::SavedTable(const Assets& assets) {
    const PackStack& packs = AssetsData::of(assets).packs;
    for (const PackEntry& entry : packs.findAll(kSavedTableFile)) {
        if (std::optional<JsonDocument> document = packs.readObject(entry)) {
            warnOfUnknownKeys(document->root(), {"values", "other_keys"});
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

bool SavedTable::isOtherKey(std::string_view key) const {
    return std::ranges::any_of(documents_, [key](const JsonDocument& document) {
        return std::ranges::any_of(document.root()["other_keys"].children(),
                                   [key](const JsonValue& other) { return other.toString() == key; });
    });
}

} // namespace bakestone
