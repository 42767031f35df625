#pragma once

#include "core/text.hpp"
#include "data/json.hpp"

#include <set>
#include <span>
#include <string>
#include <vector>

namespace bakestone {

/// What the Molang in one entity's files does with names, all of which are in full here.
class ScriptSurvey {
public:
    /// Takes every string at any depth: of its scripts, an animation or a render controller.
    void add(const JsonValue& source);
    void addController(const JsonValue& source);

    /// Whether the files give the variable a value themselves.
    [[nodiscard]] bool assigns(std::string_view name) const { return assigned_.contains(name); }
    /// The strings that they compare a property with, each once.
    [[nodiscard]] std::span<const std::string> wordsFor(std::string_view property) const;

private:
    std::set<std::string, std::less<>> assigned_;
    StringMap<std::string> aliases_; ///< Variables that hold a property.
    StringMap<std::vector<std::string>> words_;
};

} // namespace bakestone
