#include "io/bestiary/script_survey.hpp"

#include "io/bestiary/scripts.hpp"

#include <algorithm>

namespace bakestone {

void ScriptSurvey::add(const JsonValue& source) {
    constexpr std::size_t kMostWords = 256;
    for (const JsonValue& child : source.children()) {
        add(child);
    }
    if (!source.isString()) {
        return;
    }
    using Kind = MolangToken::Kind;
    std::vector<MolangToken> tokens = tokensOf(source.scalarText());
    const std::size_t count = tokens.size();
    tokens.resize(count + 3); // To look ahead into.
    const auto isSymbol = [&](std::size_t i, std::string_view text) {
        return tokens[i].kind == Kind::Symbol && tokens[i].text == text;
    };
    const auto isProperty = [&](std::size_t i) {
        return tokens[i].kind == Kind::Name && tokens[i].text.starts_with(kPropertyPrefix);
    };
    for (std::size_t i = 0; i < count; ++i) {
        const std::string& name = tokens[i].text;
        if (tokens[i].kind != Kind::Name) {
            continue;
        }
        if (isSymbol(i + 1, "=")) {
            assigned_.insert(name);
            if (isProperty(i + 2) && (i + 3 == count || isSymbol(i + 3, ";"))) {
                aliases_[name] = tokens[i + 2].text;
            }
        } else if ((isSymbol(i + 1, "==") || isSymbol(i + 1, "!=")) && tokens[i + 2].kind == Kind::String &&
                   (isProperty(i) || aliases_.contains(name))) {
            std::vector<std::string>& words = words_[isProperty(i) ? name : aliases_[name]];
            if (words.size() < kMostWords && std::ranges::count(words, tokens[i + 2].text) == 0) {
                words.push_back(tokens[i + 2].text);
            }
        }
    }
}

void ScriptSurvey::addController(const JsonValue& source) {
    add(source);
    for (const JsonValue& state : source["states"].children()) {
        for (const JsonValue& variable : state["variables"].children()) {
            assigned_.insert("variable." + lowerCase(variable.key()));
        }
    }
}

std::span<const std::string> ScriptSurvey::wordsFor(std::string_view property) const {
    const auto found = words_.find(property);
    return found == words_.end() ? std::span<const std::string>() : found->second;
}

} // namespace bakestone
