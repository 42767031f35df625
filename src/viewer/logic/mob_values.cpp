#include "viewer/logic/mob_values.hpp"

#include <algorithm>

namespace viewer {

using namespace bakestone;

namespace {

bool takesWords(const MobValueInfo& value) {
    return value.type == MobValueInfo::Type::Choice || value.type == MobValueInfo::Type::Text;
}

} // namespace

std::string wordOf(const MobValueInfo& value, const MobValues& told) {
    if (const std::optional<double> place = told.number(value.name)) {
        const bool listed = *place >= 0.0 && *place < static_cast<double>(value.choices.size());
        return listed ? value.choices[static_cast<std::size_t>(*place)] : value.defaultText;
    }
    const std::string_view word = told.text(value.name);
    return word.empty() ? value.defaultText : std::string(word);
}

double numberOf(const MobValueInfo& value, const MobValues& told) {
    return told.number(value.name).value_or(value.defaultNumber);
}

VariantList::VariantList(const Species& species) {
    const std::vector<MobVariant> variants = species.variants();
    MobValues defaults;
    for (const MobValueInfo& value : species.values()) {
        const std::uint64_t name = MobValueName(value.name).hash();
        if (std::ranges::none_of(variants,
                                 [&](const MobVariant& each) { return each.values.find(name) != nullptr; })) {
            continue;
        }
        varied_.push_back(value);
        if (takesWords(value)) {
            defaults.set(value.name, value.defaultText);
        } else {
            defaults.set(value.name, value.defaultNumber);
        }
    }
    for (const MobVariant& variant : variants) {
        names_.push_back(variant.name.empty() ? "default" : variant.name);
        settings_.emplace_back(defaults).set(variant.values);
    }
}

std::optional<std::size_t> VariantList::current(const MobValues& told) const {
    const auto found = std::ranges::find_if(settings_, [&](const MobValues& setting) {
        return std::ranges::all_of(varied_, [&](const MobValueInfo& value) {
            return takesWords(value) ? wordOf(value, setting) == wordOf(value, told)
                                     : numberOf(value, setting) == numberOf(value, told);
        });
    });
    return found != settings_.end() ? std::optional<std::size_t>(found - settings_.begin()) : std::nullopt;
}

} // namespace viewer
