#include "mobs/look_words.hpp"

#include "core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace bakestone {
namespace {

std::string flagWord(bool isSet) {
    return isSet ? "true" : "false";
}

std::vector<std::string> valueNames(std::span<const MobValueInfo> values) {
    std::vector<std::string> names;
    for (const MobValueInfo& value : values) {
        names.push_back(value.name);
    }
    return names;
}

Result<std::string> wordOfNumber(const MobValueInfo& value, double number) {
    if (value.type == MobValueInfo::Type::Flag) {
        return flagWord(number != 0.0);
    }
    if (value.type == MobValueInfo::Type::Number) {
        return fmt::format("{}", number);
    }
    // Choices that are numbers themselves, as levels are, go by their names.
    if (std::string word = fmt::format("{}", number); std::ranges::count(value.choices, word) > 0) {
        return word;
    }
    if (number >= 0.0 && number < static_cast<double>(value.choices.size()) && std::floor(number) == number) {
        return value.choices[static_cast<std::size_t>(number)];
    }
    return fail("", value.choices.empty() ? fmt::format("\"{}\" is text, and not a number", value.name)
                                          : fmt::format("\"{}\" is one of {}, and not {}", value.name,
                                                        fmt::join(value.choices, ", "), number));
}

Result<std::string> wordOfText(const MobValueInfo& value, std::string_view text) {
    using enum MobValueInfo::Type;
    if (value.type == Flag || value.type == Number) {
        return fail("", fmt::format("\"{}\" is {}, and not the text \"{}\"", value.name,
                                    value.type == Flag ? "true or false" : "a number", text));
    }
    constexpr std::string_view kVanilla = "minecraft:";
    text.remove_prefix(text.starts_with(kVanilla) ? kVanilla.size() : 0);
    if (value.type == Choice && std::ranges::count(value.choices, text) == 0) {
        return fail("", fmt::format("\"{}\" is one of {}, and not \"{}\"{}", value.name,
                                    fmt::join(value.choices, ", "), text, didYouMean(text, value.choices)));
    }
    return std::string(text);
}

} // namespace

Result<std::string> wordOf(const MobValues& values, const MobValues::Entry& entry,
                           std::span<const MobValueInfo> known) {
    const std::string_view name = values.nameOf(entry);
    const auto value = std::ranges::find(known, name, &MobValueInfo::name);
    if (value == known.end()) {
        const std::vector<std::string> names = valueNames(known);
        return fail("", fmt::format("there is no value \"{}\"; {} {}{}", name,
                                    names.empty() ? "it has" : "the values are",
                                    names.empty() ? "none" : fmt::to_string(fmt::join(names, ", ")),
                                    didYouMean(name, names)));
    }
    return entry.word == 0 ? wordOfNumber(*value, entry.number) : wordOfText(*value, values.textOf(entry));
}

LookWords lookWordsOf(const detail::KindData& kind, const MobState& mob, const PlayerSkin& skin) {
    LookWords words;
    for (const MobValueInfo& value : kind.values) {
        const bool numeric =
            value.type == MobValueInfo::Type::Flag || value.type == MobValueInfo::Type::Number;
        words[value.name] = numeric ? *wordOfNumber(value, value.defaultNumber) : value.defaultText;
    }
    for (const MobValues::Entry& entry : mob.values.entries()) {
        const std::string_view name = mob.values.nameOf(entry);
        const bool isKnown = kind.findValue(name) != nullptr;
        if (Result<std::string> word = wordOf(mob.values, entry, kind.values)) {
            words[std::string(name)] = std::move(*word);
        } else if (isKnown || !didYouMean(name, valueNames(kind.values)).empty()) {
            // Any other name may be meant for the host's own clips or layers.
            kind.assets.diagnostics().warn(kind.id.str(), word.error().message);
        }
    }
    const bool ownSkin = static_cast<bool>(skin.texture);
    const std::array<bool, kMobFacts.size()> facts = {
        mob.baby, mob.aggressive, mob.crouching, mob.riding, ownSkin, ownSkin && skin.arms == ArmWidth::Slim};
    for (std::size_t fact = 0; fact < facts.size(); ++fact) {
        words[std::string(kMobFacts[fact])] = flagWord(facts[fact]);
    }
    return words;
}

} // namespace bakestone
