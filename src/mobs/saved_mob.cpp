// MobKind::read: a kind's rules applied to one entity.

#include "mobs/saved_mob.hpp"

#include "core/text.hpp"
#include "mobs/kind_data.hpp"
#include "mobs/saved_entity.hpp"
#include "mobs/saved_rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace bakestone {
namespace {

/// Far past anything that a pose can use, and safe in a float or an int.
constexpr double kLargestSavedNumber = 2e9;

/// Works out one value. Whatever cannot be used is reported, and gives nothing.
class SavedValueReader {
public:
    SavedValueReader(SavedEntity& entity, const MobValueInfo& value) : entity_(entity), value_(value) {}

    /// A choice is given as its word.
    SavedResult firstOf(std::span<const SavedRule> rules) {
        for (const SavedRule& rule : rules) {
            if (SavedResult result = apply(rule); !isNothing(result)) {
                return result;
            }
        }
        return {};
    }

private:
    /// What a rule has read, and from where.
    struct Reading {
        SavedResult result;
        std::string_view where;
        NbtTag tag; ///< Absent for a slot.
    };

    static bool isNothing(const SavedResult& result) {
        return std::holds_alternative<std::monostate>(result);
    }

    SavedResult refuse(const Reading& reading, std::string_view wanted) {
        if (reading.tag) {
            entity_.reportTag(reading.where, reading.tag, wanted);
        } else {
            entity_.report(fmt::format("what is in the {} slot is not {}", reading.where, wanted));
        }
        return {};
    }

    static SavedResult readStack(const ItemStack& stack, EquipmentSlot slot, SavedRule::Reads reads) {
        if (reads == SavedRule::Reads::Damage) {
            return static_cast<double>(stack.state.damage);
        }
        if (reads == SavedRule::Reads::Glint) {
            return stack.state.glintOverride.value_or(stack.state.glint) ? 1.0 : 0.0;
        }
        if (reads == SavedRule::Reads::Dye) {
            return stack.state.dye ? static_cast<double>(stack.state.dye->argb() & 0xFFFFFFU) : -1.0;
        }
        const ResourceId id = reads == SavedRule::Reads::Asset ? assetIn(stack, slot) : stack.id;
        return std::string(id.empty() ? "none" : shortId(id.str()));
    }

    SavedResult readTag(const Reading& reading, SavedRule::Reads reads) {
        const NbtTag& tag = reading.tag;
        if (reads == SavedRule::Reads::Present) {
            return 1.0;
        }
        if (reads == SavedRule::Reads::Name) {
            return plainNameOf(tag, entity_.assets().limits());
        }
        if (reads == SavedRule::Reads::Block) {
            const std::optional<std::string> state = blockStateOf(tag);
            return state ? SavedResult(*state) : refuse(reading, "a block such as {Name:stone}");
        }
        if (tag.type() == NbtType::String) {
            return std::string(shortId(tag.text()));
        }
        return tag.number() ? SavedResult(*tag.number()) : refuse(reading, wanted());
    }

    Reading read(const SavedRule& rule) {
        if (rule.slot) {
            const std::optional<ItemStack>& stack = entity_.stackIn(*rule.slot);
            const std::string_view slot = kEquipmentSlotNames[static_cast<std::size_t>(*rule.slot)];
            if (stack && !stack->id.empty() && assetIn(*stack, *rule.slot).empty() &&
                rule.reads == SavedRule::Reads::Asset) {
                entity_.report(fmt::format("{} is not drawn in the {} slot", stack->id.str(), slot),
                               Severity::Warning);
            }
            return {stack ? readStack(*stack, *rule.slot, rule.reads) : SavedResult(), slot};
        }
        for (const SavedPath& path : rule.keys) {
            if (Reading reading{.where = path.text(), .tag = path.findIn(entity_.root())}; reading.tag) {
                reading.result = readTag(reading, rule.reads);
                return reading;
            }
        }
        return {};
    }

    [[nodiscard]] double wholeOf(const SavedRule& rule) const {
        for (const SavedPath& path : rule.wholeKeys) {
            if (const std::optional<double> whole = path.findIn(entity_.root()).number(); whole > 0.0) {
                return *whole;
            }
        }
        return rule.whole;
    }

    [[nodiscard]] double calculate(const SavedRule& rule, double number) const {
        if (rule.bits > 0) {
            const auto whole = static_cast<std::int64_t>(std::fmod(number, 0x1p32));
            number = static_cast<double>((whole >> rule.firstBit) & ((std::int64_t{1} << rule.bits) - 1));
        }
        number = number / wholeOf(rule) * rule.times + rule.plus;
        return rule.clamp ? std::clamp(number, rule.clamp->first, rule.clamp->second) : number;
    }

    /// Whether the rule can do nothing with a word.
    static bool needsNumber(const SavedRule& rule) {
        const auto isNumeric = [](const SavedRule::Case& one) {
            return !std::holds_alternative<std::string>(one.match);
        };
        return rule.bits > 0 || rule.whole != 1.0 || rule.times != 1.0 || rule.plus != 0.0 || rule.clamp ||
               (!rule.cases.empty() && std::ranges::all_of(rule.cases, isNumeric));
    }

    SavedResult apply(const SavedRule& rule) {
        Reading reading = read(rule);
        double* number = std::get_if<double>(&reading.result);
        if (isNothing(reading.result)) {
            return {};
        }
        if (number != nullptr) {
            *number = calculate(rule, *number);
        } else if (needsNumber(rule)) {
            return refuse(reading, "a number");
        }
        for (const SavedRule::Case& one : rule.cases) {
            if (one.below ? number != nullptr && *number < std::get<double>(one.match)
                          : isNothing(one.match) || one.match == reading.result) {
                if (isNothing(one.gives)) {
                    return firstOf(one.asks);
                }
                reading.result = one.gives;
                break;
            }
        }
        return fit(reading, rule.wrap);
    }

    [[nodiscard]] std::string wanted() const {
        switch (value_.type) {
        case MobValueInfo::Type::Flag: return "true or false";
        case MobValueInfo::Type::Number: return "a number that can be drawn";
        case MobValueInfo::Type::Choice: return fmt::format("one of {}", fmt::join(value_.choices, ", "));
        case MobValueInfo::Type::Text: break;
        }
        return "text";
    }

    SavedResult fitChoice(const Reading& reading, bool wrap) {
        const std::vector<std::string>& choices = value_.choices;
        if (const std::string* word = std::get_if<std::string>(&reading.result)) {
            return std::ranges::find(choices, *word) != choices.end()
                       ? reading.result
                       : refuse(reading, wanted() + didYouMean(*word, choices));
        }
        const auto count = static_cast<double>(choices.size());
        double place = std::floor(std::get<double>(reading.result));
        place = wrap ? std::fmod(std::fmod(place, count) + count, count) : place;
        return place >= 0.0 && place < count
                   ? SavedResult(choices[static_cast<std::size_t>(place)])
                   : refuse(reading, fmt::format("from 0 to {}", choices.size() - 1));
    }

    SavedResult fit(const Reading& reading, bool wrap) {
        const double* number = std::get_if<double>(&reading.result);
        switch (value_.type) {
        case MobValueInfo::Type::Choice: return fitChoice(reading, wrap);
        case MobValueInfo::Type::Text: return number == nullptr ? reading.result : refuse(reading, wanted());
        case MobValueInfo::Type::Number:
            return number != nullptr && std::abs(*number) <= kLargestSavedNumber ? reading.result
                                                                                 : refuse(reading, wanted());
        case MobValueInfo::Type::Flag: break;
        }
        if (number != nullptr) {
            return *number != 0.0 ? 1.0 : 0.0;
        }
        return reading.tag ? refuse(reading, wanted())
                           : SavedResult(reading.result != SavedResult("none") ? 1.0 : 0.0);
    }

    SavedEntity& entity_;
    const MobValueInfo& value_;
};

/// The key that was meant by one that nothing reads, as "; did you mean X?".
std::string suggestSavedKey(std::string_view key, const detail::KindData& kind) {
    const SavedRules& rules = *kind.savedRules;
    if (std::string near = didYouMean(key, rules.keys); !near.empty()) {
        return near;
    }
    // The name of a value, where its key is another.
    const std::string name = lowerCase(key);
    for (const SavedRules::Value& value : rules.values) {
        if (kind.values[value.index].name == name) {
            const SavedRule& rule = value.rules.back();
            return fmt::format("; did you mean {}?",
                               rule.slot
                                   ? fmt::format("equipment:{{{}:{{id:...}}}}",
                                                 kEquipmentSlotNames[static_cast<std::size_t>(*rule.slot)])
                                   : rule.keys.front().firstKey());
        }
    }
    return name == "baby" ? "; did you mean IsBaby, or an Age below 0?" : "";
}

/// The game leaves out the keys of what an entity has lost.
void forgetWhatIsSaved(const detail::KindData& kind, MobState& mob) {
    for (const SavedRules::Value& rules : kind.savedRules->values) {
        mob.values.erase(kind.values[rules.index].name);
    }
    mob.values.erase("bed");
    mob.mainHand = mob.offHand = mob.headItem = {};
    mob.armor = {};
    mob.baby = false;
    mob.scale = 1.0F;
}

void reportMisspeltKeys(const SavedEntity& entity, const detail::KindData& kind) {
    constexpr std::size_t kMostKeysChecked = 256;
    const SavedRules& rules = *kind.savedRules;
    std::size_t checked = 0;
    for (const NbtTag& entry : entity.root()) {
        if (++checked > kMostKeysChecked) {
            break;
        }
        if (std::ranges::find(rules.keys, entry.name()) == rules.keys.end() &&
            !rules.table.isOtherKey(entry.name())) {
            if (const std::string hint = suggestSavedKey(entry.name(), kind); !hint.empty()) {
                entity.report(fmt::format("nothing reads the key {}{}", entry.name(), hint),
                              Severity::Warning);
            }
        }
    }
}

} // namespace

void MobKind::read(const Nbt& entity, MobState& mob) const {
    readSavedMob(*this, entity, mob, nullptr);
}

void readSavedMob(const MobKind& of, const NbtTag& entity, MobState& mob, const FaultHandler& report) {
    const detail::KindData& kind = detail::KindData::of(of);
    SavedEntity saved(entity, kind.id.str(), kind.assets, report);
    if (entity && entity.type() != NbtType::Compound) {
        saved.reportTag("the whole", entity, "a compound");
        return;
    }
    // The game writes these for every entity, and spells nothing wrongly.
    if (entity["Motion"] && entity["Air"]) {
        forgetWhatIsSaved(kind, mob);
    } else {
        reportMisspeltKeys(saved, kind);
    }
    // Others count other things in their Age.
    if (of.hasBaby()) {
        saved.readBaby(mob);
    }
    saved.readFields(mob);
    if (kind.layers.front().playerSkin) {
        saved.readSkin(mob);
    }
    if (const std::optional<std::string_view> bed = saved.bed(); bed && kind.living) {
        mob.values.set("bed", *bed);
    }
    for (const SavedRules::Value& rules : kind.savedRules->values) {
        const MobValueInfo& value = kind.values[rules.index];
        const SavedResult result = SavedValueReader(saved, value).firstOf(rules.rules);
        if (const double* number = std::get_if<double>(&result)) {
            mob.values.set(value.name, *number);
        } else if (const std::string* word = std::get_if<std::string>(&result)) {
            mob.values.set(value.name, *word);
        }
    }
}

} // namespace bakestone
