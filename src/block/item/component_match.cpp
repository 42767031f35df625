#include "block/item/component_match.hpp"

#include "block/item/component_values.hpp"
#include "core/text.hpp"

namespace bakestone {
namespace {

Nbt componentTree(std::string_view text) {
    return text.starts_with('{') || text.starts_with('[') ? Nbt::fromSnbt(text).value_or(Nbt()) : Nbt();
}

std::vector<NbtTag> childrenOfTag(const NbtTag& tag) {
    std::vector<NbtTag> children;
    if (tag.type() == NbtType::Compound) {
        for (const NbtTag& entry : tag) {
            children.push_back(entry);
        }
    } else {
        forEachElement(tag, [&](const NbtTag& element) { children.push_back(element); });
    }
    return children;
}

/// `partly` lets the tag have more keys and elements, in any order.
bool jsonFitsTag(const JsonValue& json, const NbtTag& tag, bool partly) {
    if (json.isString()) {
        return tag.type() == NbtType::String && shortId(tag.text()) == shortId(json.scalarText());
    }
    if (!json.isArray() && !json.isObject()) {
        const double wanted = json.isNumber()               ? json.toDouble().value_or(0.0)
                              : json.scalarText() == "true" ? 1.0
                                                            : 0.0;
        const std::optional<double> number = tag.number();
        // A float's digits are not those of the double that JSON gives.
        return number && std::abs(*number - wanted) <= (tag.longInteger() ? 0.0 : 1e-6 * std::abs(wanted));
    }
    const std::vector<NbtTag> children = childrenOfTag(tag);
    const std::span<const JsonValue> wanted = json.children();
    if (!tag || json.isObject() != (tag.type() == NbtType::Compound) ||
        (!partly && children.size() != wanted.size())) {
        return false;
    }
    const auto fits = [partly](const JsonValue& each, const NbtTag& child) {
        return shortId(each.key()) == shortId(child.name()) && jsonFitsTag(each, child, partly);
    };
    if (json.isArray() && !partly) {
        return std::ranges::equal(wanted, children, fits);
    }
    return std::ranges::all_of(wanted, [&](const JsonValue& each) {
        return std::ranges::any_of(children, [&](const NbtTag& child) { return fits(each, child); });
    });
}

/// The same, partly, for what a pack spells as SNBT.
bool tagFitsTag(const NbtTag& wanted, const NbtTag& tag) {
    if (wanted.type() != NbtType::Compound && wanted.type() != NbtType::List) {
        return wanted.type() == tag.type() && std::ranges::equal(wanted.encoded(), tag.encoded());
    }
    const std::vector<NbtTag> children = childrenOfTag(tag);
    return wanted.type() == tag.type() && std::ranges::all_of(childrenOfTag(wanted), [&](const NbtTag& each) {
               return std::ranges::any_of(children, [&](const NbtTag& child) {
                   return each.name() == child.name() && tagFitsTag(each, child);
               });
           });
}

/// A number, or a `min` and a `max`. Any number is inside a missing range.
bool isInRange(const JsonValue& range, double number) {
    const JsonValue least = range.isObject() ? range["min"] : range;
    const JsonValue most = range.isObject() ? range["max"] : range;
    return number >= least.toDouble().value_or(number) && number <= most.toDouble().value_or(number);
}

/// One id or a list. Any id is in a missing set, and none in a "#tag", which only a data pack defines.
bool isInIdSet(const JsonValue& ids, std::string_view id) {
    return !ids || std::ranges::any_of(ids.oneOrMany(), [&](const JsonValue& each) {
        return shortId(each.scalarText()) == shortId(id);
    });
}

bool hasEnchantments(const JsonValue& tests, const NbtTag& levels) {
    const std::vector<NbtTag> had = childrenOfTag(levels);
    return std::ranges::all_of(tests.children(), [&](const JsonValue& test) {
        return std::ranges::any_of(had, [&](const NbtTag& level) {
            return isInIdSet(test["enchantments"], level.name()) &&
                   isInRange(test["levels"], level.number().value_or(0.0));
        });
    });
}

} // namespace

std::size_t caseOfComponent(std::span<const JsonValue> cases, std::string_view text) {
    const Nbt tree = componentTree(text);
    const auto isValue = [&](const JsonValue& when) {
        if (when.isObject() && when["text"].isString() && when["text"].scalarText() == text) {
            return true;
        }
        if (when.isObject() || when.isArray()) {
            return jsonFitsTag(when, tree, false);
        }
        const std::string word = when.scalarText();
        return shortId(word) == shortId(text) ||
               (when.type() == JsonType::Bool && text == (word == "true" ? "1" : "0"));
    };
    const auto found = std::ranges::find_if(cases, [&](const JsonValue& entry) {
        const JsonValue when = entry["when"];
        return std::ranges::any_of(when.oneOrMany(), isValue);
    });
    return static_cast<std::size_t>(found - cases.begin());
}

bool predicateHolds(std::string_view predicate, const JsonValue& value, std::optional<std::string_view> text,
                    const ItemState& state) {
    if (predicate == "damage") {
        return state.maxDamage > 0 && isInRange(value["damage"], state.damage) &&
               isInRange(value["durability"], static_cast<double>(state.maxDamage) - state.damage);
    }
    if (predicate == "trim") {
        return state.trim && isInIdSet(value["material"], state.trim->material.str()) &&
               isInIdSet(value["pattern"], state.trim->pattern.str());
    }
    if (!text) {
        return false;
    }
    const Nbt tree = componentTree(*text);
    if (predicate == "enchantments" || predicate == "stored_enchantments") {
        return hasEnchantments(value, tree);
    }
    if (predicate == "potion_contents") {
        return isInIdSet(value.isObject() ? value["potions"] : value, tree ? tree["potion"].text() : *text);
    }
    if (predicate == "custom_data" && value.isString()) {
        const Nbt wanted = componentTree(value.scalarText());
        return wanted && tagFitsTag(wanted, tree);
    }
    return (value.isObject() && value.children().empty()) || jsonFitsTag(value, tree, true);
}

} // namespace bakestone
