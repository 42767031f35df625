#include "io/build/record_rules.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace bakestone {
namespace {

constexpr std::string_view kRecordRulesPath = "assets/bakestone/record_upgrades.json";

/// Of an id's rules, and of the keys in each field of one. Every record of that id pays for them all.
constexpr std::size_t kMostRuleParts = 16;

std::span<const JsonValue> fewOf(const JsonValue& owner, std::span<const JsonValue> parts) {
    if (parts.size() > kMostRuleParts) {
        owner.error(
            fmt::format("it has {} entries; those after {} are left out", parts.size(), kMostRuleParts));
    }
    return parts.first(std::min(parts.size(), kMostRuleParts));
}

StringMap<std::string> readWordMap(const JsonValue& object) {
    StringMap<std::string> words;
    for (const JsonValue& member : object.children()) {
        words.emplace(member.key(), member.scalarText());
    }
    return words;
}

std::vector<std::string> readKeyList(const JsonValue& list) {
    std::vector<std::string> keys;
    for (const JsonValue& key : fewOf(list, list.oneOrMany())) {
        if (const std::optional<std::string_view> text = key.toString()) {
            keys.emplace_back(*text);
        }
    }
    return keys;
}

RecordRule readRecordRule(const JsonValue& source) {
    RecordRule rule;
    if (const JsonValue id = source.isObject() ? source["id"] : source; id.isString()) {
        rule.ids.emplace("", id.scalarText());
    } else if (id.isObject()) {
        rule.ids = readWordMap(id);
    } else if (id) {
        id.error(R"(an upgrade should be a new id, or an object such as {"keys": {"Old": "new"}})");
    }
    for (const JsonValue& field : source.isObject() ? source.children() : std::span<const JsonValue>()) {
        const std::string_view name = field.key();
        if (name == "before") {
            rule.before = field.toInt();
        } else if (name == "by") {
            rule.by = field.toString().value_or("");
        } else if (name == "keys") {
            for (const JsonValue& key : fewOf(field, field.children())) {
                rule.keys.emplace_back(key.key(), key.toString().value_or(""));
            }
        } else if (name == "values") {
            for (const JsonValue& key : fewOf(field, field.children())) {
                rule.values.emplace_back(key.key(), readWordMap(key));
            }
        } else if (name == "texts") {
            rule.texts = readKeyList(field);
        } else if (name == "states") {
            rule.states = readKeyList(field);
        } else if (name != "id") {
            field.warn(fmt::format(R"(an upgrade has no "{}", so it is ignored)", name));
        }
    }
    return rule;
}

void addRecordRules(const JsonValue& rows, RecordRules::ById& all) {
    for (const JsonValue& row : rows.children()) {
        const auto [rules, isNew] = all.try_emplace(row.key());
        if (isNew) {
            std::ranges::transform(fewOf(row, row.oneOrMany()), std::back_inserter(rules->second),
                                   readRecordRule);
        }
    }
}

} // namespace

RecordRules RecordRules::read(const BuildPacks& packs) {
    RecordRules rules;
    const auto layers = packs.layers();
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
        for (const PackEntry& entry : (*layer)->findAll(kRecordRulesPath)) {
            const JsonDocument document = packs.read(**layer, entry);
            addRecordRules(document.root()["block_entities"], rules.blockEntities);
            addRecordRules(document.root()["entities"], rules.entities);
        }
    }
    return rules;
}

} // namespace bakestone
