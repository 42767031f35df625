#include "mobs/kind_faults.hpp"

#include "core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace bakestone {

std::span<const JsonValue> KindFaults::members(const JsonValue& json) {
    if (json && !json.isObject()) {
        refuse(json, fmt::format("\"{}\" should be an object", json.key()));
        return {};
    }
    return json.children();
}

std::size_t KindFaults::oneOf(const JsonValue& json, std::span<const std::string_view> words) {
    if (!json) {
        return 0;
    }
    const std::string word = json.scalarText();
    const auto found = std::ranges::find(words, word);
    if (found == words.end()) {
        const std::vector<std::string> names(words.begin(), words.end());
        refuse(json, fmt::format("\"{}\" is \"{}\", but should be one of {}{}", json.key(), word,
                                 fmt::join(names, ", "), didYouMean(word, names)));
        return 0;
    }
    return static_cast<std::size_t>(found - words.begin());
}

void warnOfUnknownKey(const JsonValue& member, std::span<const std::string> known) {
    if (std::ranges::find(known, member.key()) == known.end()) {
        member.warn(fmt::format("the key \"{}\" means nothing here{}", member.key(),
                                didYouMean(member.key(), known)));
    }
}

void warnOfUnknownKeys(const JsonValue& object, std::initializer_list<std::string_view> known) {
    for (const JsonValue& member : object.isObject() ? object.children() : std::span<const JsonValue>()) {
        if (std::ranges::find(known, member.key()) == known.end()) {
            warnOfUnknownKey(member, std::vector<std::string>(known.begin(), known.end()));
        }
    }
}

std::vector<std::string> stringsIn(const JsonValue& json) {
    std::vector<std::string> strings;
    for (const JsonValue& each : json.oneOrMany()) {
        if (const std::optional<std::string_view> text = each.toString()) {
            strings.emplace_back(*text);
        }
    }
    return strings;
}

glm::vec3 tripleOr(const JsonValue& json, const glm::vec3& fallback) {
    if (json.isNumber()) {
        return glm::vec3(json.toFloat().value_or(0.0F));
    }
    glm::vec3 triple = fallback;
    json.toFloats({&triple.x, 3});
    return triple;
}

} // namespace bakestone
