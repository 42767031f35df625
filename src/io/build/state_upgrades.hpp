#pragma once

#include "block/traits_table.hpp"
#include "io/build/build_packs.hpp"

#include <limits>
#include <memory>

namespace bakestone {

/// The DataVersion of a file that gives none.
inline constexpr int kTodaysDataVersion = std::numeric_limits<int>::max() - 1;

/// Gives saved block states today's spelling, by the "upgrades" of the packs' traits files.
class StateUpgrades {
public:
    /// It borrows the packs.
    explicit StateUpgrades(const BuildPacks& packs);

    /// The first rule that applies to a file of that DataVersion. All later ones do too.
    [[nodiscard]] std::size_t firstRuleFor(int dataVersion) const;
    [[nodiscard]] std::size_t ruleCount() const { return rules_->size(); }

    [[nodiscard]] BlockState upgraded(const BlockState& saved, std::size_t firstRule) const;

private:
    struct Rule {
        int since = 0; ///< The first DataVersion that has the new spelling.
        BlockSelector from;
        std::string name; ///< Empty to keep it. A `*` stands for what the selector matched.
        std::vector<BlockState::Property> properties;
    };

    /// By `since`, and then the lowest pack's first.
    using Rules = std::vector<Rule>;

    [[nodiscard]] static std::shared_ptr<const Rules> readRules(const BuildPacks& packs);
    static void addRules(const JsonValue& rules, int since, Rules& all);

    const PackStack& resources_;
    std::shared_ptr<const Rules> rules_;
};

} // namespace bakestone
