#include "data/nbt_words.hpp"

#include "core/text.hpp"
#include "data/json.hpp"

#include <fmt/format.h>

namespace bakestone {
namespace {

void appendJsonName(const JsonValue& component, std::string& name) {
    if (component.isString()) {
        name += component.scalarText();
    } else if (component.isObject()) {
        appendJsonName(component["text"], name);
        appendJsonName(component["extra"], name);
    } else {
        for (const JsonValue& part : component.children()) {
            appendJsonName(part, name);
        }
    }
}

void appendNbtName(const NbtTag& component, std::string& name) {
    if (component.type() == NbtType::Compound) {
        name += component["text"].text();
        appendNbtName(component["extra"], name);
    } else {
        name += component.text();
        for (const NbtTag& part : component) {
            appendNbtName(part, name);
        }
    }
}

} // namespace

std::string_view shortId(std::string_view id) {
    constexpr std::string_view kPrefix = "minecraft:";
    return id.starts_with(kPrefix) ? id.substr(kPrefix.size()) : id;
}

NbtTag entryNamed(const NbtTag& compound, std::string_view key) {
    for (const NbtTag& entry : compound) {
        if (shortId(entry.name()) == shortId(key)) {
            return entry;
        }
    }
    return {};
}

std::string plainNameOf(const NbtTag& component, const Limits& limits) {
    std::string name;
    Diagnostics unheard;
    const bool mayBeJson = component.text().find_first_of("{[\"") == 0;
    if (const Result<JsonDocument> json = mayBeJson
                                              ? JsonDocument::parse(asBytes(component.text()), "", limits,
                                                                    unheard, JsonDocument::Dialect::GameLax)
                                              : fail("", "")) {
        appendJsonName(json->root(), name);
    } else {
        appendNbtName(component, name);
    }
    constexpr std::string_view kSectionSign = "\xC2\xA7";
    std::string plain;
    for (std::size_t at = 0; at < name.size(); ++at) {
        if (std::string_view(name).substr(at).starts_with(kSectionSign)) {
            at += kSectionSign.size();
        } else {
            plain += name[at];
        }
    }
    return plain;
}

std::string briefSnbt(const NbtTag& tag) {
    constexpr std::size_t kLongest = 48;
    constexpr std::size_t kLargestSpelt = 4096;
    if (tag.encoded().size() > kLargestSpelt) {
        return "a very large tag";
    }
    const std::string text = tag.toSnbt();
    return text.size() > kLongest ? fmt::format("{:.{}}...", text, kLongest) : text;
}

} // namespace bakestone
