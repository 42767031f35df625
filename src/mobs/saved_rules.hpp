#pragma once

// Where a saved entity keeps each of a kind's values; docs/saved-mobs.md gives the language.

#include "block/item/item_facts.hpp"
#include "mobs/saved_table.hpp"
#include "mobs/saved_tags.hpp"

#include <bakestone/entity/mob_kind.hpp>

#include <memory>
#include <variant>

namespace bakestone {

/// Nothing, a number or a word. True is 1.
using SavedResult = std::variant<std::monostate, double, std::string>;

struct SavedRule {
    enum class Reads : std::uint8_t { Tag, Present, Name, Block, Asset, Item, Dye, Damage, Glint };

    struct Case {
        SavedResult match; ///< Nothing matches anything.
        bool below = false;
        SavedResult gives;
        std::vector<SavedRule> asks; ///< In place of `gives`.
    };

    std::vector<SavedPath> keys; ///< The first that is there is read.
    std::optional<EquipmentSlot> slot;
    Reads reads = Reads::Tag;

    int firstBit = 0;
    int bits = 0;                     ///< 0 for the whole number.
    std::vector<SavedPath> wholeKeys; ///< The number is divided by the first that is there, or by `whole`.
    double whole = 1.0;
    double times = 1.0;
    double plus = 0.0;
    std::optional<std::pair<double, double>> clamp;
    std::vector<Case> cases; ///< The first that matches is taken. With none, what was read stands.
    bool wrap = false;
};

struct SavedRules {
    struct Value {
        std::size_t index = 0;        ///< Among the kind's values.
        std::vector<SavedRule> rules; ///< The first that gives something is taken.
    };

    SavedTable table;
    std::vector<Value> values;
    std::vector<std::string> keys; ///< Each one at the top of an entity that is read, by rule or by code.
};

/// Checks each value's `nbt`, once the kind has all its values. Fails at the first fault, with its line.
[[nodiscard]] Result<std::shared_ptr<const SavedRules>> compileSavedRules(const detail::KindData& kind);

} // namespace bakestone
