#include "mobs/saved_rules.hpp"

#include "core/text.hpp"
#include "mobs/kind_data.hpp"
#include "mobs/saved_entity.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace bakestone {
namespace {

constexpr auto kSavedRuleKeys =
    std::to_array<std::string_view>({"key", "slot", "read", "byte", "bits", "of", "times", "plus", "clamp",
                                     "is", "cases", "below", "else", "wrap"});
/// In the order of `SavedRule::Reads`.
constexpr auto kSavedReadings = std::to_array<std::string_view>(
    {"tag", "present", "name", "block", "asset", "item", "dye", "damage", "glint"});

/// Reads the rules of one value, and keeps the first fault.
class SavedRuleReader {
public:
    /// A rule for every kind is not held to the type that one kind gives the value.
    SavedRuleReader(const MobValueInfo& value, bool forEveryKind) : value_(value), lenient_(forEveryKind) {}

    std::vector<SavedRule> rules(const JsonValue& json) {
        std::vector<SavedRule> all;
        for (const JsonValue& one : json.oneOrMany()) {
            all.push_back(rule(one));
        }
        return all;
    }

    [[nodiscard]] const std::optional<Diagnostic>& fault() const { return fault_; }
    [[nodiscard]] const std::vector<std::string>& topKeys() const { return topKeys_; }

private:
    void refuse(const JsonValue& where, std::string_view cause) {
        if (!fault_) {
            fault_ = where.fault(fmt::format(R"(in the nbt of "{}": {})", value_.name, cause));
        }
    }

    std::size_t oneOf(const JsonValue& where, std::string_view what, std::string_view word,
                      std::span<const std::string_view> words) {
        const auto found = std::ranges::find(words, word);
        if (found == words.end()) {
            const std::string hint = didYouMean(word, std::vector<std::string>(words.begin(), words.end()));
            refuse(where,
                   fmt::format(R"(there is no {} "{}"{})", what, word,
                               hint.empty() ? fmt::format("; there are {}", fmt::join(words, ", ")) : hint));
            return 0;
        }
        return static_cast<std::size_t>(found - words.begin());
    }

    double number(const JsonValue& json, double fallback) {
        if (json && !json.isNumber()) {
            refuse(json, fmt::format("{} must be a number", json.key()));
        }
        return json.isNumber() ? *json.toDouble() : fallback;
    }

    std::pair<double, double> twoNumbers(const JsonValue& json) {
        if (!json.isArray() || json.children().size() != 2 || !json[0].isNumber() || !json[1].isNumber()) {
            refuse(json, fmt::format("{} must be two numbers", json.key()));
            return {};
        }
        return {*json[0].toDouble(), *json[1].toDouble()};
    }

    void readKey(const JsonValue& key, std::vector<SavedPath>& out) {
        if (std::optional<SavedPath> path = SavedPath::parse(key.isString() ? key.scalarText() : "")) {
            topKeys_.push_back(path->firstKey());
            out.push_back(std::move(*path));
        } else {
            refuse(key, R"(a key must be a path such as "Color", "Pose.Head[0]" or "Items[id=stone].count")");
        }
    }

    void readSource(const JsonValue& json, SavedRule& out) {
        const JsonValue keys = json["key"];
        for (const JsonValue& key : keys.oneOrMany()) {
            readKey(key, out.keys);
        }
        if (const JsonValue slot = json["slot"]) {
            out.slot =
                static_cast<EquipmentSlot>(oneOf(slot, "slot", slot.scalarText(), kEquipmentSlotNames));
            out.reads = SavedRule::Reads::Asset;
        }
        if (const JsonValue read = json["read"]) {
            out.reads =
                static_cast<SavedRule::Reads>(oneOf(read, "reading", read.scalarText(), kSavedReadings));
        }
        if (out.keys.empty() != out.slot.has_value()) {
            refuse(json, R"(a rule needs either "key" or "slot")");
        } else if (out.slot.has_value() != (out.reads >= SavedRule::Reads::Asset)) {
            refuse(json["read"],
                   "a slot is read as asset, item, dye, damage or glint, and a key in the other ways");
        }
    }

    void readArithmetic(const JsonValue& json, SavedRule& out) {
        if (json["byte"] || json["bits"]) {
            const auto [first, count] =
                json["bits"] ? twoNumbers(json["bits"]) : std::pair(8 * number(json["byte"], 0), 8.0);
            if (first < 0 || count < 1 || first + count > 32 || first != std::floor(first) ||
                count != std::floor(count)) {
                refuse(json, "a byte is from 0 to 3, and bits are a first one and a count within 32");
            } else {
                out.firstBit = static_cast<int>(first);
                out.bits = static_cast<int>(count);
            }
        }
        const JsonValue wholes = json["of"];
        for (const JsonValue& whole : wholes.oneOrMany()) {
            if (whole.isNumber() && whole.toDouble() > 0.0) {
                out.whole = *whole.toDouble();
            } else {
                readKey(whole, out.wholeKeys);
            }
        }
        out.times = number(json["times"], 1.0);
        out.plus = number(json["plus"], 0.0);
        if (json["clamp"]) {
            out.clamp = twoNumbers(json["clamp"]);
            if (out.clamp->first > out.clamp->second) {
                refuse(json["clamp"], "clamp must have the lower number first");
            }
        }
        out.wrap = json["wrap"].toBool().value_or(false);
        if (out.wrap && value_.type != MobValueInfo::Type::Choice && !lenient_) {
            refuse(json["wrap"], "only a choice can wrap");
        }
    }

    static SavedResult matchOf(std::string_view text) {
        const std::optional<double> asNumber = text == "true"    ? 1.0
                                               : text == "false" ? 0.0
                                                                 : parseNumber<double>(text);
        return asNumber ? SavedResult(*asNumber) : SavedResult(std::string(shortId(text)));
    }

    SavedRule::Case outcome(SavedResult match, const JsonValue& json) {
        using Type = MobValueInfo::Type;
        SavedRule::Case out{.match = std::move(match)};
        if (json.isObject() || json.isArray()) {
            out.asks = rules(json);
        } else if (json) {
            out.gives = json.isString() ? SavedResult(json.scalarText()) : matchOf(json.scalarText());
            const bool takesWords = value_.type == Type::Choice || value_.type == Type::Text;
            if (lenient_) {
                return out;
            }
            if (json.isString() != takesWords) {
                refuse(json,
                       takesWords ? "a result must be a word" : "a result must be a number, true or false");
            } else if (value_.type == Type::Choice) {
                oneOf(json, "choice", json.scalarText(),
                      std::vector<std::string_view>(value_.choices.begin(), value_.choices.end()));
            }
        }
        return out;
    }

    void readCases(const JsonValue& json, SavedRule& out) {
        if (const JsonValue matches = json["is"]) {
            if (json["cases"] || json["below"] || json["else"] ||
                (value_.type != MobValueInfo::Type::Flag && !lenient_)) {
                refuse(matches, R"("is" is for a flag, in place of "cases", "below" and "else")");
            }
            for (const JsonValue& match : matches.oneOrMany()) {
                out.cases.push_back({.match = matchOf(match.scalarText()), .gives = 1.0});
            }
            out.cases.push_back({.gives = 0.0});
        }
        for (const JsonValue& table : {json["cases"], json["below"]}) {
            if (table && !table.isObject()) {
                refuse(table, fmt::format("{} must be an object", table.key()));
            }
            std::optional<double> previous;
            for (const JsonValue& entry : table.children()) {
                out.cases.push_back(outcome(matchOf(entry.key()), entry));
                if (table.key() == "below") {
                    out.cases.back().below = true;
                    const std::optional<double> bound = parseNumber<double>(entry.key());
                    if (bound <= std::exchange(previous, bound)) {
                        refuse(entry, "the keys of below must be numbers, the lowest first");
                    }
                }
            }
        }
        if (const JsonValue otherwise = json["else"]; otherwise.type() != JsonType::Missing) {
            out.cases.push_back(outcome({}, otherwise));
        }
    }

    SavedRule rule(const JsonValue& json) {
        SavedRule out;
        if (json.isString()) {
            readKey(json, out.keys);
        } else if (json.isObject()) {
            for (const JsonValue& entry : json.children()) {
                oneOf(entry, "key", entry.key(), kSavedRuleKeys);
            }
            readSource(json, out);
            readArithmetic(json, out);
            readCases(json, out);
        } else {
            refuse(json, "a rule must be a key or an object");
        }
        return out;
    }

    const MobValueInfo& value_;
    bool lenient_;
    std::optional<Diagnostic> fault_;
    std::vector<std::string> topKeys_;
};

} // namespace

Result<std::shared_ptr<const SavedRules>> compileSavedRules(const detail::KindData& kind) {
    auto all = std::make_shared<SavedRules>(SavedRules{.table = SavedTable(kind.assets)});
    for (std::size_t index = 0; index < kind.values.size(); ++index) {
        const MobValueInfo& value = kind.values[index];
        const auto own = std::ranges::find(kind.saved, value.name, &detail::KindData::SavedValue::name);
        const bool common = own == kind.saved.end();
        SavedRuleReader reader(value, common);
        std::vector<SavedRule> rules = reader.rules(common ? all->table.ruleFor(value.name) : own->rule);
        if (reader.fault() && !common) {
            return fail(*reader.fault());
        }
        if (reader.fault()) {
            kind.assets.diagnostics().add(*reader.fault());
        } else if (!rules.empty()) {
            all->values.push_back({index, std::move(rules)});
            all->keys.insert(all->keys.end(), reader.topKeys().begin(), reader.topKeys().end());
        }
    }
    all->keys.insert(all->keys.end(), SavedEntity::keys().begin(), SavedEntity::keys().end());
    return all;
}

} // namespace bakestone
