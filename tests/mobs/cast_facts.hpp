#pragma once

// The corpus's figures for the Java game's entities; the file's "about" gives their format.

#include "core/text.hpp"
#include "data/json.hpp"
#include "support/files.hpp"
#include "support/test.hpp"

#include <bakestone/entity/mob_kind.hpp>

#include <algorithm>
#include <string>

namespace bakestone::test {

inline JsonValue castFacts() {
    static Diagnostics faults;
    static const JsonDocument document =
        JsonDocument::parse(asBytes(readText(corpus("expected/java-entities.json"))), "java-entities.json",
                            {}, faults)
            .value();
    return document.root();
}

/// Afresh, so that its diagnostics are one test's.
inline Assets vanillaAssets(const std::string& version) {
    return Assets::load({corpus("packs/vanilla-" + version + ".zip")}).value();
}

inline glm::vec3 vectorIn(const JsonValue& numbers, glm::vec3 fallback = glm::vec3(0.0F)) {
    if (numbers.isNumber()) {
        return glm::vec3(*numbers.toFloat());
    }
    numbers.toFloats({&fallback.x, 3});
    return fallback;
}

inline bool isListed(const JsonValue& names, std::string_view name) {
    return std::ranges::any_of(names.children(),
                               [&](const JsonValue& each) { return each.toString() == name; });
}

/// Sets whatever the facts' name for a variant stands for: a flag, a choice's word, or several of those, as
/// in "snow_sleeping". The value that is named as the layer is asked first. False if the kind has no such
/// thing.
inline bool setVariant(const MobKind& kind, std::string_view layer, std::string_view variant,
                       MobValues& values) {
    if (variant == "default" || variant == "wide") {
        return true;
    }
    std::vector<MobValueInfo> known(kind.values().begin(), kind.values().end());
    std::ranges::stable_partition(known,
                                  [&](const MobValueInfo& value) { return layer.ends_with(value.name); });
    for (const MobValueInfo& value : known) {
        if (value.type == MobValueInfo::Type::Flag && value.name == variant) {
            values.set(value.name, 1.0);
            return true;
        }
        if (value.type == MobValueInfo::Type::Choice && std::ranges::count(value.choices, variant) > 0) {
            values.set(value.name, variant);
            return true;
        }
        if (value.type == MobValueInfo::Type::Number && value.name == layer) {
            values.set(value.name, std::stod(std::string(variant)));
            return true;
        }
    }
    const std::size_t joint = variant.find_last_of("_/");
    return joint != std::string_view::npos && setVariant(kind, layer, variant.substr(0, joint), values) &&
           setVariant(kind, layer, variant.substr(joint + 1), values);
}

} // namespace bakestone::test
