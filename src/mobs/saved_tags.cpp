#include "mobs/saved_tags.hpp"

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

NbtTag elementWith(const NbtTag& list, std::string_view key, std::string_view wanted) {
    for (const NbtTag& element : list) {
        const NbtTag tag = key.empty() ? element : element[key];
        if (tag.integer() ? tag.integer() == parseNumber<std::int32_t>(wanted)
                          : shortId(tag.text()) == wanted) {
            return element;
        }
    }
    return {};
}

} // namespace

std::optional<SavedPath> SavedPath::parse(std::string_view text) {
    SavedPath path;
    path.text_ = text;
    for (std::size_t at = 0;; ++at) {
        const std::size_t keyEnd = std::min(text.find_first_of(".[]", at), text.size());
        if (keyEnd == at) {
            return std::nullopt;
        }
        path.steps_.push_back({.key = std::string(text.substr(at, keyEnd - at))});
        for (at = keyEnd; octetAt(text, at) == '[';) {
            const std::size_t close = text.find(']', at);
            if (close == std::string_view::npos) {
                return std::nullopt;
            }
            const std::string_view inside = text.substr(at + 1, close - at - 1);
            if (const std::optional<Assignment> test = parseAssignment(inside)) {
                path.steps_.push_back(
                    {.key = std::string(test->name), .wanted = std::string(shortId(test->value))});
            } else if (const std::optional<std::size_t> index = parseNumber<std::size_t>(inside)) {
                path.steps_.push_back({.index = index});
            } else if (!inside.empty() && inside.find_first_of("=[") == std::string_view::npos) {
                path.steps_.push_back({.wanted = std::string(shortId(inside))});
            } else {
                return std::nullopt;
            }
            at = close + 1;
        }
        if (octetAt(text, at) != '.') {
            return at == text.size() ? std::optional(path) : std::nullopt;
        }
    }
}

NbtTag SavedPath::findIn(const NbtTag& entity) const {
    NbtTag tag = entity;
    for (const Step& step : steps_) {
        tag = step.index            ? tag[*step.index]
              : step.wanted.empty() ? entryNamed(tag, step.key)
                                    : elementWith(tag, step.key, step.wanted);
    }
    return tag;
}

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

std::optional<std::string> blockStateOf(const NbtTag& state) {
    const NbtTag name = state.type() == NbtType::String ? state : state["Name"] ? state["Name"] : state["id"];
    std::string text(shortId(name.text()));
    if (text.empty() || text == "air") {
        return text.empty() ? std::nullopt : std::optional<std::string>("none");
    }
    char separator = '[';
    for (const NbtTag& property : state["Properties"] ? state["Properties"] : state["properties"]) {
        if (property.text().empty()) {
            return std::nullopt;
        }
        text += fmt::format("{}{}={}", separator, property.name(), property.text());
        separator = ',';
    }
    return separator == ',' ? text + ']' : text;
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
