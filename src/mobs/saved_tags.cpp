#include "mobs/saved_tags.hpp"

#include "core/text.hpp"

#include <fmt/format.h>

namespace bakestone {
namespace {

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

} // namespace bakestone
