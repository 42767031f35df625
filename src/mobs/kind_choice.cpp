#include "mobs/kind_choice.hpp"

#include "core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace bakestone {
namespace {

std::string_view wordFor(const LookWords& words, std::string_view value) {
    const auto found = words.find(value);
    return found != words.end() ? std::string_view(found->second) : std::string_view();
}

/// `pattern` with each "{name}" replaced by what `fill` gives for the name.
template <class Fill>
std::string filledIn(std::string_view pattern, Fill fill) {
    std::string text;
    while (true) {
        const std::size_t open = pattern.find('{');
        const std::size_t close = pattern.find('}', open);
        if (close == std::string_view::npos) {
            return text.append(pattern);
        }
        text.append(pattern.substr(0, open)).append(fill(pattern.substr(open + 1, close - open - 1)));
        pattern.remove_prefix(close + 1);
    }
}

} // namespace

bool Condition::holds(const LookWords& words) const {
    return std::ranges::all_of(tests, [&](const Test& test) {
        return std::ranges::count(test.anyOf, wordFor(words, test.value)) > 0;
    });
}

std::vector<std::string> Pick::from(const LookWords& mob) const {
    if (!cases.empty()) {
        const auto found = std::ranges::find(words, wordFor(mob, by));
        return cases[static_cast<std::size_t>(found - words.begin())].from(mob);
    }
    std::vector<std::string> picked;
    for (const std::string& pattern : names) {
        // A word's namespace goes to the front, as a mod's profession has its texture in the mod.
        std::string_view nameSpace;
        const std::string text = filledIn(pattern, [&](std::string_view value) {
            const std::string_view word = wordFor(mob, value);
            const std::size_t pathStart = word.substr(0, word.find('[')).find(':') + 1;
            nameSpace = pathStart > 0 ? word.substr(0, pathStart) : nameSpace;
            return word.substr(pathStart);
        });
        picked.push_back(nameSpace.empty() ? text
                                           : std::string(nameSpace) + text.substr(pattern.find(':') + 1));
    }
    return picked;
}

void Pick::list(std::vector<std::string>& all) const {
    all.insert(all.end(), names.begin(), names.end());
    for (const Pick& each : cases) {
        each.list(all);
    }
}

Condition ChoiceReader::condition(const JsonValue& json) {
    Condition condition;
    for (const JsonValue& member : faults_.members(json)) {
        Condition::Test& test = condition.tests.emplace_back();
        test.value = member.key();
        use(member, test.value);
        for (const JsonValue& setting : member.oneOrMany()) {
            use(setting, test.value, test.anyOf.emplace_back(setting.scalarText()));
        }
    }
    return condition;
}

Pick ChoiceReader::pick(const JsonValue& json) {
    Pick picked{.given = json.type() != JsonType::Missing};
    if (!json.isObject()) {
        picked.names = json ? stringsIn(json) : std::vector<std::string>();
        for (const std::string& pattern : picked.names) {
            static_cast<void>(filledIn(pattern, [&](std::string_view value) {
                use(json, value);
                return value;
            }));
        }
        return picked;
    }
    warnOfUnknownKeys(json, {"by", "cases", "default"});
    picked.by = json["by"].toString().value_or("");
    use(json["by"], picked.by);
    for (const JsonValue& member : faults_.members(json["cases"])) {
        use(member, picked.by, member.key());
        picked.words.emplace_back(member.key());
        picked.cases.push_back(pick(member));
    }
    picked.cases.push_back(pick(json["default"]));
    return picked;
}

void ChoiceReader::use(const JsonValue& where, std::string_view name, std::string_view word) {
    const auto value = std::ranges::find(values_, name, &MobValueInfo::name);
    const bool isFact = std::ranges::count(kMobFacts, name) > 0;
    if (!isFact && value == values_.end()) {
        std::vector<std::string> names(kMobFacts.begin(), kMobFacts.end());
        for (const MobValueInfo& other : values_) {
            names.push_back(other.name);
        }
        faults_.refuse(where, fmt::format("the kind has no value \"{}\"{}", name, didYouMean(name, names)));
        return;
    }
    if (!isFact && std::ranges::count(used_, name) == 0) {
        used_.emplace_back(name);
    }
    if (word.empty()) {
        return;
    }
    if (isFact || value->type == MobValueInfo::Type::Flag) {
        if (word != "true" && word != "false") {
            faults_.refuse(where, fmt::format("\"{}\" is true or false, and never \"{}\"", name, word));
        }
    } else if (value->type == MobValueInfo::Type::Choice && std::ranges::count(value->choices, word) == 0) {
        faults_.refuse(where,
                       fmt::format("\"{}\" is one of {}, and never \"{}\"{}", name,
                                   fmt::join(value->choices, ", "), word, didYouMean(word, value->choices)));
    }
}

} // namespace bakestone
