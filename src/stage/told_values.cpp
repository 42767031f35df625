#include "stage/told_values.hpp"

#include "core/text.hpp"
#include "entity/mob_feed.hpp"

#include <algorithm>
#include <charconv>

namespace bakestone {
namespace {

/// A number, true or false, or a colour such as #B02E26.
std::optional<double> typedNumber(std::string_view text) {
    if (text == "true" || text == "false") {
        return text == "true" ? 1.0 : 0.0;
    }
    if (const std::size_t prefix = text.starts_with('#') ? 1 : text.starts_with("0x") ? 2 : 0; prefix > 0) {
        unsigned rgb = 0;
        const auto [stop, error] = std::from_chars(text.data() + prefix, text.data() + text.size(), rgb, 16);
        return error == std::errc{} && stop == text.data() + text.size() ? std::optional<double>(rgb)
                                                                         : std::nullopt;
    }
    return parseNumber<double>(text);
}

void setTyped(MobValues& values, const std::string& name, std::string_view text, const MobValueInfo* info) {
    const bool isWord =
        info != nullptr && ((info->type == MobValueInfo::Type::Text && info->choices.empty()) ||
                            std::ranges::count(info->choices, text) > 0);
    if (const std::optional<double> number = typedNumber(text); number && !isWord) {
        values.set(name, *number);
    } else {
        const bool quoted = text.size() > 1 && text.starts_with('\'') && text.ends_with('\'');
        values.set(name, quoted ? text.substr(1, text.size() - 2) : text);
    }
}

} // namespace

std::string valueNameFor(std::string_view typed, const Species& species) {
    return species.findValue(typed) != nullptr ? std::string(typed) : valueNameOf(lowerCase(typed));
}

bool MobState::* fieldNamed(std::string_view name) {
    return name == "baby"         ? &MobState::baby
           : name == "aggressive" ? &MobState::aggressive
           : name == "crouching"  ? &MobState::crouching
           : name == "riding"     ? &MobState::riding
                                  : nullptr;
}

Result<void> tellValues(const Posing& posing, const Species& species, MobState& mob) {
    MobValues told;
    for (const Posing::Query& query : posing.queries) {
        const std::string name = valueNameFor(query.name, species);
        setTyped(told, name, query.value, species.findValue(name));
    }
    told.set(posing.values);

    MobValues own = told;
    for (const MobValues::Entry& entry : told.entries()) {
        const std::string_view name = told.nameOf(entry);
        if (species.findValue(name) != nullptr) {
            continue;
        }
        own.erase(name);
        if (bool MobState::* field = fieldNamed(name)) {
            if (entry.word != 0) {
                return fail("", std::string(name) + " is true or false");
            }
            mob.*field = entry.number != 0.0;
        }
    }
    const bool mayReadAny = species.kind() == nullptr || !posing.animation.empty();
    mob.values.set(mayReadAny ? told : own);
    return species.check(own);
}

} // namespace bakestone
