#include "block/dyes.hpp"
#include "core/text.hpp"
#include "mobs/kind_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace bakestone {
namespace {

/// `KindRenderer` acts on these.
std::vector<MobValueInfo> valuesOfEveryMob() {
    return {{.name = "shaking"},
            {.name = "upside_down"},
            {.name = "invisible"},
            {.name = "bed",
             .type = MobValueInfo::Type::Choice,
             .defaultText = "none",
             .choices = {"none", "west", "south", "east", "north"}}};
}

/// Gives the values that the gait reads.
std::vector<MobValueInfo> readGait(const JsonValue& json, detail::KindData& kind, KindFaults& faults) {
    const JsonValue name = json.isObject() ? json["name"] : json;
    const std::string_view wanted = name.toString().value_or("still");
    const auto found = gaitTable().makers.find(wanted);
    if (found == gaitTable().makers.end()) {
        std::vector<std::string> names;
        for (const auto& [other, maker] : gaitTable().makers) {
            names.emplace_back(other);
        }
        faults.refuse(name, fmt::format("there is no gait \"{}\"{}", wanted, didYouMean(wanted, names)));
        return {};
    }
    kind.gait = found->second;
    kind.gaitSettings = json;

    std::vector<std::string> asked = {"name"};
    std::vector<MobValueInfo> values;
    kind.gait({.settings = json, .asked = &asked, .values = &values});
    for (const JsonValue& setting : json.children()) {
        warnOfUnknownKey(setting, asked);
    }
    return values;
}

std::vector<std::string> readWords(const JsonValue& json) {
    std::vector<std::string> words;
    if (json.isString() && json.scalarText() == "dyes") {
        for (const Dye& dye : kDyes) {
            words.emplace_back(dye.name);
        }
        return words;
    }
    for (const JsonValue& word : json.oneOrMany()) {
        words.push_back(word.scalarText());
    }
    return words;
}

/// `value` is the gait's of that name, if `known`.
MobValueInfo readValue(const JsonValue& json, MobValueInfo value, bool known, KindFaults& faults) {
    using enum MobValueInfo::Type;
    warnOfUnknownKeys(json, {"default", "range", "choices", "suggest", "nbt"});
    if (!json.isObject() || std::ranges::count(kMobFacts, json.key()) > 0) {
        faults.refuse(json, json.isObject()
                                ? fmt::format("\"{}\" is a fact of every mob, so no value can have that name",
                                              json.key())
                                : R"(a value is an object, such as {"default": false})");
    }
    const JsonValue fallback = json["default"];
    value.name = json.key();
    if (json["choices"] || json["suggest"]) {
        value.type = json["choices"] ? Choice : Text;
        value.choices = readWords(json[value.type == Choice ? "choices" : "suggest"]);
        value.defaultText = value.choices.empty() ? "" : value.choices.front();
    } else if (!known) {
        value.type = fallback.isString() ? Text : fallback.isNumber() || json["range"] ? Number : Flag;
    }

    if (std::array<float, 2> range{}; json["range"].toFloats(range)) {
        value.min = range[0];
        value.max = range[1];
    }
    if (fallback && value.type == Flag) {
        value.defaultNumber = fallback.toBool().value_or(false) ? 1.0 : 0.0;
    } else if (fallback && value.type == Number) {
        value.defaultNumber = fallback.toDouble().value_or(0.0);
    } else if (fallback) {
        value.defaultText = fallback.scalarText();
    }
    if (value.type == Choice && std::ranges::count(value.choices, value.defaultText) == 0) {
        faults.refuse(json, fmt::format("the default of \"{}\" is not among its choices", value.name));
    }
    return value;
}

void readVariants(const JsonValue& json, detail::KindData& kind, KindFaults& faults) {
    const std::size_t limit = kind.assets.limits().stateCombinations;
    ChoiceReader choices(kind.values, faults);
    double total = 0.0;
    for (const JsonValue& group : json.oneOrMany()) {
        double combinations = 1.0;
        for (const std::string& name : kind.variants.emplace_back(stringsIn(group))) {
            choices.use(group, name);
            const MobValueInfo* value = kind.findValue(name);
            if (value == nullptr || value->type == MobValueInfo::Type::Number) {
                faults.refuse(group,
                              fmt::format("\"{}\" has no settings to list, so it makes no variants", name));
                return;
            }
            combinations *= static_cast<double>(std::max<std::size_t>(value->choices.size(), 2));
        }
        total += combinations * static_cast<double>(std::max<std::size_t>(kind.variants.back().size(), 1));
    }
    if (total > static_cast<double>(limit)) {
        faults.refuse(
            json,
            fmt::format("the variants set more than {} values in all (Limits::stateCombinations)", limit));
    }
}

} // namespace

void readKindValues(const KindFile& file, detail::KindData& kind, KindFaults& faults) {
    std::vector<MobValueInfo> brought = readGait(file["gait"], kind, faults);
    for (const MobValueInfo& value : kind.living ? valuesOfEveryMob() : std::vector<MobValueInfo>()) {
        brought.push_back(value);
        kind.lookValues.push_back(value.name);
    }
    for (const JsonValue& json : file.entries("values", faults)) {
        const auto known = std::ranges::find(brought, json.key(), &MobValueInfo::name);
        const bool isKnown = known != brought.end();
        kind.values.push_back(readValue(json, isKnown ? *known : MobValueInfo(), isKnown, faults));
        if (json["nbt"]) {
            kind.saved.push_back({std::string(json.key()), json["nbt"]});
        }
    }
    for (const MobValueInfo& value : brought) {
        if (kind.findValue(value.name) == nullptr) {
            kind.values.push_back(value);
        }
    }
    readVariants(file["variants"], kind, faults);
}

} // namespace bakestone
