#pragma once

// How a kind's file makes things depend on a mob's values.

#include "mobs/kind_faults.hpp"

#include <bakestone/entity/mob_values.hpp>

#include <array>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace bakestone {

/// Each value and fact of one mob as text: a choice's word, a whole number, or "true" or "false".
using LookWords = std::map<std::string, std::string, std::less<>>;

/// The facts of a `MobState` that a condition may name beside the kind's values.
inline constexpr std::array<std::string_view, 6> kMobFacts = {"baby",   "aggressive", "crouching",
                                                              "riding", "own_skin",   "slim_skin"};

struct Condition {
    struct Test {
        std::string value;
        std::vector<std::string> anyOf;
    };

    [[nodiscard]] bool holds(const LookWords& words) const;

    std::vector<Test> tests;
};

/// Some names, or a choice among more of these by a value.
struct Pick {
    /// With each "{value}" filled in. Empty if nothing is picked.
    [[nodiscard]] std::vector<std::string> from(const LookWords& mob) const;
    /// Every name in it, as written.
    void list(std::vector<std::string>& all) const;

    bool given = false; ///< The file has the key, if only as null.
    std::vector<std::string> names;
    std::string by;
    std::vector<std::string> words;
    std::vector<Pick> cases; ///< One for each of `words`, and then the default.
};

/// Reads those two, checks them against the kind's values, and remembers which values they name.
class ChoiceReader {
public:
    ChoiceReader(std::span<const MobValueInfo> values, KindFaults& faults)
        : values_(values), faults_(faults) {}

    [[nodiscard]] Condition condition(const JsonValue& json);
    [[nodiscard]] Pick pick(const JsonValue& json);
    /// Refuses a value that the kind lacks. `word`, if there is one, must be a setting of it.
    void use(const JsonValue& where, std::string_view name, std::string_view word = {});

    [[nodiscard]] const std::vector<std::string>& used() const { return used_; }

private:
    std::span<const MobValueInfo> values_;
    KindFaults& faults_;
    std::vector<std::string> used_;
};

} // namespace bakestone
