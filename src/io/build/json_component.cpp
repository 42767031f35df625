#include "io/build/json_component.hpp"

#include "core/text.hpp"
#include "data/json.hpp"
#include "data/nbt_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace bakestone {
namespace {

/// Each level copies all that is below it, so depth multiplies the work.
constexpr int kDeepestComponentJson = 64;

/// The fields in which a number or a boolean stands for its text.
constexpr std::array<std::string_view, 3> kWordFields = {"text", "extra", "with"};
/// The old reader took these in quotes too.
constexpr std::array<std::string_view, 5> kStyleFlags = {"bold", "italic", "underlined", "strikethrough",
                                                         "obfuscated"};

/// Nearly every line of a sign is a bare string or has only a text, which needs no parser.
std::optional<std::string_view> wordsOfSimpleJson(std::string_view json) {
    constexpr std::string_view kOpening = R"({"text":)";
    if (json.starts_with(kOpening) && json.ends_with('}')) {
        json = json.substr(kOpening.size(), json.size() - kOpening.size() - 1);
    }
    if (json.size() < 2 || json.front() != '"' || json.find_first_of("\"\\", 1) != json.size() - 1) {
        return std::nullopt;
    }
    return json.back() == '"' ? std::optional(json.substr(1, json.size() - 2)) : std::nullopt;
}

/// Java stores U+0000 and each half of a surrogate pair in ways that UTF-8 forbids, but JSON can escape them.
std::string withJavaCharactersEscaped(std::string_view text) {
    std::string escaped;
    escaped.reserve(text.size());
    for (std::size_t i = 0; i < text.size(); ++i) {
        const std::size_t first = octetAt(text, i);
        const std::size_t second = octetAt(text, i + 1);
        const std::size_t third = octetAt(text, i + 2);
        if (first == 0xC0 && second == 0x80) {
            escaped += "\\u0000";
            i += 1;
        } else if (first == 0xED && second >> 5U == 5 && third >> 6U == 2) {
            escaped += fmt::format("\\u{:04x}", 0xD000U | (second & 63U) << 6U | (third & 63U));
            i += 2;
        } else {
            escaped += text[i];
        }
    }
    return escaped;
}

Nbt nbtOfJson(const JsonValue& value, bool isWords);

Nbt nbtOfJsonObject(const JsonValue& object, bool isWords) {
    if (const JsonValue text = object["text"]; isWords && object.children().size() == 1 && text.isString()) {
        return nbtText(text.scalarText());
    }
    NbtDraft compound;
    for (const JsonValue& member : object.children()) {
        const std::string_view key = member.key();
        const bool isQuotedFlag = member.isString() && std::ranges::count(kStyleFlags, key) > 0;
        compound.append(key, isQuotedFlag ? nbtNumber(NbtType::Byte, member.scalarText() == "true" ? 1 : 0)
                                          : nbtOfJson(member, std::ranges::count(kWordFields, key) > 0));
    }
    return compound.finish();
}

/// Absent for null.
Nbt nbtOfJson(const JsonValue& value, bool isWords) {
    if (!value) {
        return {};
    }
    if (value.isObject()) {
        return nbtOfJsonObject(value, isWords);
    }
    if (value.isArray()) {
        std::vector<Nbt> elements;
        elements.reserve(value.children().size());
        for (const JsonValue& element : value.children()) {
            elements.push_back(nbtOfJson(element, isWords));
        }
        return nbtList(elements);
    }
    if (isWords || value.isString()) {
        return nbtText(value.scalarText());
    }
    if (!value.isNumber()) {
        return nbtNumber(NbtType::Byte, value.toBool().value_or(false) ? 1 : 0);
    }
    const double number = value.toDouble().value_or(0.0);
    const bool isInt = number == std::trunc(number) && number >= INT32_MIN && number <= INT32_MAX;
    return nbtNumber(isInt ? NbtType::Int : NbtType::Double, number);
}

/// Absent for what is more likely meant as it stands, such as [Shop], [1] or "Hi" he said.
Nbt parseJsonComponent(std::string_view json, Limits limits) {
    limits.jsonDepth = std::min(limits.jsonDepth, kDeepestComponentJson);
    const bool isLax = (json.starts_with('{') && json.ends_with('}')) || json.starts_with("[{");
    Diagnostics laxities;
    const Result<JsonDocument> document =
        JsonDocument::parse(asBytes(withJavaCharactersEscaped(json)), "", limits, laxities,
                            isLax ? JsonDocument::Dialect::GameLax : JsonDocument::Dialect::StrictToEnd);
    if (!document || (!isLax && !laxities.empty())) {
        return {};
    }
    const JsonValue root = document->root();
    const JsonValue first = root.isArray() ? root[std::size_t{0}] : root;
    return first.isString() || !first.children().empty() ? nbtOfJson(root, true) : Nbt();
}

} // namespace

Nbt JsonComponents::converted(const NbtTag& saved) {
    ++valuesMet_;
    const std::string_view json = trim(saved.text());
    if (const std::optional<std::string_view> words = json == "null" ? "" : wordsOfSimpleJson(json)) {
        return nbtText(*words);
    }
    if (json.find_first_of("{[\"") == 0) {
        constexpr std::uint64_t kValuesPerDocument = 4;
        valuesMet_ += kValuesPerDocument + static_cast<std::uint64_t>(std::ranges::count_if(json, [](char c) {
                          return c == ',' || c == '[' || c == '{';
                      }));
        if (Nbt component = parseJsonComponent(json, limits_)) {
            return component;
        }
    }
    return saved ? Nbt(saved) : Nbt();
}

} // namespace bakestone
