#include "block/item/potion_color.hpp"

#include "block/item/component_values.hpp"
#include "block/item/item_facts.hpp"
#include "block/item/item_tint.hpp"

#include <fmt/format.h>

namespace bakestone {
namespace {

/// A mod's is only warned of: its potion is still a bottle.
JsonValue knownInTable(const ItemTable& table, const ResourceId& id, std::string_view what,
                       const FaultHandler& report) {
    const JsonValue value = table.find(id).value;
    if (!value && !id.empty()) {
        const bool mods = id.nameSpace() != "minecraft";
        const std::string_view name = shortId(id.str());
        report({.severity = mods ? Severity::Warning : Severity::Error,
                .message =
                    mods ? fmt::format("no item_traits.json gives the {} {} a colour", what, name)
                         : fmt::format("there is no {} {}{}", what, name, didYouMean(name, table.names()))});
    }
    return value;
}

} // namespace

void MeanColor::add(Color color, std::uint64_t weight) {
    sums_ = {sums_[0] + color.r * weight, sums_[1] + color.g * weight, sums_[2] + color.b * weight};
    weight_ += weight;
}

std::optional<Color> MeanColor::color() const {
    const auto mean = [this](std::size_t channel) {
        return static_cast<std::uint8_t>(sums_[channel] / weight_);
    };
    return weight_ > 0 ? std::optional(Color{mean(0), mean(1), mean(2)}) : std::nullopt;
}

std::optional<Color> potionColorOf(const NbtTag& contents, const ItemFacts& facts,
                                   const FaultHandler& report) {
    constexpr int kHighestLevel = 256;
    constexpr std::size_t kMostEffects = 256;
    const bool bare = contents.type() == NbtType::String;
    if (!bare && !expectTag(report, "potion_contents", contents, NbtType::Compound,
                            "a potion such as healing, or {custom_color:16711680}")) {
        return std::nullopt;
    }
    warnOfNearKeys(report, "a potion", contents, {"potion", "Potion", "custom_color", "custom_effects"});
    MeanColor mean;
    const auto addEffect = [&](const ResourceId& effect, int level) {
        if (const std::optional<Color> color =
                readTintColor(knownInTable(facts.effects(), effect, "effect", report))) {
            mean.add(*color, static_cast<std::uint64_t>(std::clamp(level, 1, kHighestLevel)));
        }
    };
    const ResourceId potion =
        idInTag(report, "the potion", bare ? contents : firstPresent(contents["potion"], contents["Potion"]));
    for (const JsonValue& level : knownInTable(facts.potions(), potion, "potion", report).children()) {
        addEffect(level.key(), level.toInt().value_or(1));
    }

    const NbtTag effects =
        firstPresent(contents["custom_effects"],
                     firstPresent(contents["custom_potion_effects"], contents["CustomPotionEffects"]));
    std::size_t count = 0;
    for (const NbtTag& effect : expectTag(report, "custom_effects", effects, NbtType::List,
                                          "a list such as [{id:speed,amplifier:1}]")
                                    ? effects
                                    : NbtTag()) {
        if (++count > kMostEffects) {
            break;
        }
        if (!effect["id"] && !effect["Id"].integer()) {
            refuseTag(report, "a custom effect", effect, "an effect such as {id:speed}");
        } else if (firstPresent(effect["show_particles"], effect["ShowParticles"]).number() != 0.0) {
            // The amplifier is an unsigned byte.
            addEffect(effect["id"] ? idInTag(report, "an effect's id", effect["id"])
                                   : ResourceId(fmt::to_string(effect["Id"].integer().value_or(0))),
                      (firstPresent(effect["amplifier"], effect["Amplifier"]).integer().value_or(0) & 0xFF) +
                          1);
        }
    }
    const std::optional<Color> custom =
        colorInTag(report, "the potion's custom colour",
                   firstPresent(contents["custom_color"], contents["CustomPotionColor"]));
    return custom ? custom : mean.color();
}

} // namespace bakestone
