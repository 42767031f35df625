#include "io/build/state_upgrades.hpp"

#include <algorithm>

namespace bakestone {
namespace {

/// The `since` of rules for a spelling that no version can mean otherwise.
constexpr int kAnyDataVersion = kTodaysDataVersion + 1;

} // namespace

StateUpgrades::StateUpgrades(const BuildPacks& packs) : resources_(packs.resources()) {
    if (packs.areBuiltinAlone()) {
        static const std::shared_ptr<const Rules> builtin = readRules(packs);
        rules_ = builtin;
    } else {
        rules_ = readRules(packs);
    }
}

std::shared_ptr<const StateUpgrades::Rules> StateUpgrades::readRules(const BuildPacks& packs) {
    Rules all;
    for (const PackStack* layer : packs.layers()) {
        for (const PackEntry* file : traitsFiles(*layer)) {
            const JsonDocument document = packs.read(*layer, *file);
            for (const JsonValue& step : document.root()["upgrades"].children()) {
                const auto since = step.key() == "any" ? kAnyDataVersion : parseNumber<int>(step.key());
                if (since && step.isObject()) {
                    addRules(step, *since, all);
                } else {
                    step.error(R"(upgrades should be objects, each under a DataVersion or under "any")");
                }
            }
            // The assets follow the renames of their own packs, but know nothing of a world's.
            if (layer != &packs.resources()) {
                addRules(document.root()["renames"], kAnyDataVersion, all);
            }
        }
    }
    std::ranges::stable_sort(all, {}, &Rule::since);
    return std::make_shared<const Rules>(std::move(all));
}

void StateUpgrades::addRules(const JsonValue& rules, int since, Rules& all) {
    for (const JsonValue& rule : rules.children()) {
        const std::string text = rule.scalarText();
        const bool keepsName = text.starts_with('[');
        std::optional<BlockSelector> from = BlockSelector::parse(rule.key());
        Result<BlockState> to = BlockState::parse(keepsName ? "same" + text : text);
        if (from && to && rule.isString()) {
            all.push_back(
                {since, std::move(*from), keepsName ? "" : to->block.str(), std::move(to->properties)});
        } else {
            rule.error(R"(an upgrade should read "old_name[a=b]": "new_name[c=d]")");
        }
    }
}

std::size_t StateUpgrades::firstRuleFor(int dataVersion) const {
    const int version = std::min(dataVersion, kTodaysDataVersion);
    return static_cast<std::size_t>(std::ranges::upper_bound(*rules_, version, {}, &Rule::since) -
                                    rules_->begin());
}

BlockState StateUpgrades::upgraded(const BlockState& saved, std::size_t firstRule) const {
    BlockState state = saved;
    BlockState before;
    for (std::size_t i = firstRule; i < rules_->size(); ++i) {
        const Rule& rule = (*rules_)[i];
        // The rules of one version all see the same state, so that two blocks can swap names.
        if (i == firstRule || rule.since != (*rules_)[i - 1].since) {
            before = state;
        }
        const std::optional<std::string> captured = rule.from.match(before.block);
        if (!captured || !rule.from.when.matches(before)) {
            continue;
        }
        if (std::string name = rule.name; !name.empty()) {
            const std::size_t star = name.find('*');
            state.block = star != std::string::npos ? name.replace(star, 1, *captured) : name;
        }
        for (const auto& [name, value] : rule.properties) {
            state.set(name, value);
        }
    }
    // A pack as old as the file knows the block by its old name alone.
    const auto fileOf = [this](const BlockState& named) {
        return resources_.find(named.block.file("blockstates", ".json"));
    };
    if (state.block != saved.block && fileOf(state) == nullptr) {
        if (const PackEntry* old = fileOf(saved); old != nullptr && !old->isBuiltin()) {
            return saved;
        }
    }
    return state;
}

} // namespace bakestone
