// What a host can choose about a Bedrock entity: its values, and the variants that they make.

#include "io/bestiary/entity_data.hpp"
#include "io/bestiary/scripts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

namespace bakestone {
namespace {

/// The queries that the game has for picking a look, and how many of their numbers are tried.
constexpr std::array<std::string_view, 3> kLookQueries{"variant", "mark_variant", "skin_id"};
constexpr int kLookNumbers = 256;
/// Each trial runs all of the scripts.
constexpr int kMostLookTrials = 8 * kLookNumbers;

/// What the render controllers pick for one mob.
struct PickedLook {
    std::vector<std::string>
        resources;           ///< Such as "texture.red", with a pass's textures before its geometry.
    std::vector<bool> shown; ///< By rule of visibility.

    auto operator<=>(const PickedLook&) const = default;
};

class ChoiceFinder {
public:
    explicit ChoiceFinder(const detail::BedrockEntityData& entity)
        : entity_(entity), newborn_(entity.newborn()) {}

    BedrockChoices find() && {
        const MobState calm;
        MolangState fed(entity_.names);
        entity_.feed.offer(MobMoment(MobFrame(calm, 0.0F)), fed);

        usual_ = lookOf({});
        seen_.insert(usual_);
        choices_.variants.emplace_back();
        for (const std::string& full : entity_.queryNames) {
            if (!fed.get(full)) {
                MobValueInfo& info = choices_.values.emplace_back(describe(full));
                addVariants(info, full.starts_with(kPropertyPrefix));
            }
        }
        return std::move(choices_);
    }

private:
    [[nodiscard]] MobValueInfo describe(const std::string& full) {
        const MolangName name = entity_.names.add(full);
        const auto declared = entity_.facts.declared.find(name);
        MobValueInfo info = declared == entity_.facts.declared.end()
                                ? MobValueInfo{.type = MobValueInfo::Type::Number}
                                : declared->second;
        info.name = valueNameOf(full);
        const auto formula = entity_.facts.formulas.find(name);
        const MolangValue usual = formula == entity_.facts.formulas.end()
                                      ? newborn_.molang().get(name).value_or(0)
                                      : formula->second.evaluate(newborn_.molang());
        info.defaultNumber = usual.number();
        info.defaultText = entity_.names.textOf(usual).value_or("");
        if (const auto choice = std::ranges::find(info.choices, info.defaultText);
            choice != info.choices.end()) {
            info.defaultNumber = static_cast<double>(choice - info.choices.begin());
        }
        if (info.type == MobValueInfo::Type::Number) {
            info.min = std::min(info.min, info.defaultNumber);
            info.max = std::ranges::count(entity_.dyes, name) > 0 ? 0xFFFFFF
                                                                  : std::max(info.max, info.defaultNumber);
        }
        return info;
    }

    [[nodiscard]] PickedLook lookOf(const MobValues& values) const {
        ControllerPlayer player = newborn_;
        MobState mob;
        mob.values = values;
        entity_.update(player, mob, 0.0F, 0.0F);
        MolangState& state = player.molang();
        const auto textOf = [&](const Molang& script) {
            return std::string(entity_.names.textOf(script.evaluate(state)).value_or(""));
        };
        PickedLook look;
        for (const RenderPass& pass : entity_.passes) {
            if (pass.condition.evaluate(state) == MolangValue()) {
                continue;
            }
            for (const Molang& texture : pass.textures) {
                look.resources.push_back(textOf(texture));
            }
            look.resources.push_back(textOf(pass.geometry));
            for (const RenderPass::BoneRule& rule : pass.visibility) {
                look.shown.push_back(rule.value.evaluate(state) != MolangValue());
            }
        }
        return look;
    }

    /// The entity's name for the first thing that sets the look apart, or else `fallback`.
    [[nodiscard]] std::string nameOf(const PickedLook& look, const std::string& fallback) const {
        const auto own = std::ranges::find_if(look.resources, [&](const std::string& resource) {
            return std::ranges::count(usual_.resources, resource) == 0;
        });
        return own == look.resources.end() ? fallback : own->substr(own->find('.') + 1);
    }

    /// Whether the values make a look of their own, in which something is drawn.
    /// With no `word`, it is named after that.
    bool addVariant(const MobValues& values, std::string word, const std::string& fallback) {
        if (trialsLeft_ == 0) {
            return false;
        }
        --trialsLeft_;
        const auto [look, isNew] = seen_.insert(lookOf(values));
        if (!isNew || look->resources.empty()) {
            return false;
        }
        const auto fit = [](std::string text) {
            text = lowerCase(text);
            std::ranges::replace_if(text, [](char c) { return !isDigit(c) && (c < 'a' || c > 'z'); }, '_');
            return text;
        };
        std::string name = fit(word.empty() ? nameOf(*look, fallback) : std::move(word));
        for (int count = 1; std::ranges::count(choices_.variants, name, &MobVariant::name) > 0; ++count) {
            name = fit(count == 1 ? fallback : fmt::format("{}_{}", fallback, count));
        }
        choices_.variants.push_back({std::move(name), values});
        return true;
    }

    void addVariants(MobValueInfo& info, bool isProperty) {
        const std::string bare = info.name.substr(info.name.find(':') + 1);
        MobValues values;
        for (const std::string& choice : info.choices) {
            values.set(info.name, choice);
            addVariant(values, choice, fmt::format("{}_{}", bare, choice));
        }
        if (isProperty && info.type == MobValueInfo::Type::Flag) {
            values.set(info.name, 1.0 - info.defaultNumber);
            addVariant(values, info.defaultNumber == 0.0 ? bare : "not_" + bare, bare);
        }
        const bool picks = isProperty || std::ranges::count(kLookQueries, info.name) > 0;
        if (!picks || info.type != MobValueInfo::Type::Number) {
            return;
        }
        for (int step = 0; step < kLookNumbers && (!isProperty || info.min + step <= info.max); ++step) {
            const double number = info.min + step;
            values.set(info.name, number);
            if (addVariant(values, "", fmt::format("{}_{}", bare, number))) {
                info.max = std::max(info.max, number);
            }
        }
    }

    const detail::BedrockEntityData& entity_;
    ControllerPlayer newborn_;
    int trialsLeft_ = kMostLookTrials;
    PickedLook usual_;
    std::set<PickedLook> seen_;
    BedrockChoices choices_;
};

} // namespace

const BedrockChoices& detail::BedrockEntityData::choices() const {
    std::call_once(choicesOnce_, [&] { choices_ = ChoiceFinder(*this).find(); });
    return choices_;
}

} // namespace bakestone
