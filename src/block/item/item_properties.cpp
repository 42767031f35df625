#include "block/item/item_properties.hpp"

#include "block/item/component_match.hpp"
#include "block/item/item_names.hpp"

#include <cmath>
#include <limits>

namespace bakestone {
namespace {

constexpr float kBowPullTicks = 20.0F;
constexpr float kCrossbowPullTicks = 25.0F;

/// In the order of `ItemDisplayContext`.
constexpr auto kDisplayContextNames = std::to_array<std::string_view>(
    {"none", "thirdperson_lefthand", "thirdperson_righthand", "firstperson_lefthand", "firstperson_righthand",
     "head", "gui", "ground", "fixed", "on_shelf"});

constexpr auto kConditionProperties = std::to_array<std::string_view>(
    {"broken", "bundle/has_selected_item", "carried", "component", "custom_model_data", "damaged",
     "extended_view", "fishing_rod/cast", "has_component", "keybind_down", "selected", "using_item",
     "view_entity"});

constexpr auto kSelectProperties = std::to_array<std::string_view>(
    {"block_state", "charge_type", "component", "context_dimension", "context_entity_type",
     "custom_model_data", "display_context", "local_time", "main_hand", "trim_material"});

constexpr auto kRangeProperties =
    std::to_array<std::string_view>({"bundle/fullness", "compass", "cooldown", "count", "crossbow/pull",
                                     "custom_model_data", "damage", "time", "use_cycle", "use_duration"});

/// The older `trim_type` numbers them in tenths, from one.
constexpr auto kTrimMaterials = std::to_array<std::string_view>(
    {"quartz", "iron", "netherite", "redstone", "copper", "gold", "emerald", "diamond", "lapis", "amethyst"});

using NamePair = std::pair<std::string_view, std::string_view>;

/// What a select finds when the item does not say.
constexpr auto kSelectDefaults = std::to_array<NamePair>(
    {{"charge_type", "none"}, {"main_hand", "right"}, {"context_dimension", "overworld"}});

/// Older predicates that are a newer property under another name.
constexpr auto kRenamedPredicates = std::to_array<NamePair>({{"angle", "compass"},
                                                             {"cast", "fishing_rod/cast"},
                                                             {"cooldown", "cooldown"},
                                                             {"filled", "bundle/fullness"},
                                                             {"time", "time"}});

std::optional<std::string_view> lookUp(std::span<const NamePair> table, std::string_view name) {
    const auto found = std::ranges::find(table, name, &NamePair::first);
    return found != table.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<std::string_view> textOf(const ItemState& state, std::string_view name) {
    for (const auto& [key, value] : state.properties) {
        if (withoutDefaultNamespace(key) == name) {
            return value;
        }
    }
    return name == "trim_material" && state.trim ? std::optional<std::string_view>(state.trim->material.str())
                                                 : std::nullopt;
}

std::optional<float> numberOf(const ItemState& state, std::string_view name) {
    const std::optional<std::string_view> text = textOf(state, name);
    if (!text) {
        return std::nullopt;
    }
    return *text == "true" ? 1.0F : parseNumber<float>(*text).value_or(0.0F);
}

/// The node's property and, for those that take one, "/" and its argument: "block_state/honey_level".
std::string propertyOf(const JsonValue& node) {
    std::string name(withoutDefaultNamespace(node["property"].toString().value_or("")));
    for (const std::string_view key : {"block_state_property", "component", "predicate", "keybind"}) {
        if (const JsonValue argument = node[key]; argument.isString()) {
            return name + '/' + std::string(withoutDefaultNamespace(argument.scalarText()));
        }
    }
    return name;
}

/// The entry of a list of custom model data that the node asks for, if the item has it.
std::optional<std::size_t> customIndex(const JsonValue& node, std::size_t size) {
    const auto index = static_cast<std::size_t>(node["index"].toInt().value_or(0));
    return index < size ? std::optional(index) : std::nullopt;
}

bool isBroken(const ItemState& state) {
    return state.maxDamage > 0 && state.damage >= state.maxDamage - 1;
}

bool isDamaged(const ItemState& state) {
    return state.maxDamage > 0 && state.damage > 0;
}

float amount(int value, int most, bool normalize) {
    const auto clamped = static_cast<float>(std::clamp(value, 0, std::max(most, 0)));
    return normalize && most > 0 ? clamped / static_cast<float>(most) : clamped;
}

float ticksInUse(const ItemState& state, bool left) {
    return state.inUse ? static_cast<float>(left ? state.useTicksLeft : state.useTicks) : 0.0F;
}

/// `ownOnly` leaves out what every such item has.
bool hasComponent(const ItemState& state, std::string_view component, bool ownOnly) {
    const auto known = std::to_array<std::pair<std::string_view, bool>>({
        {"custom_model_data", hasCustomModelData(state)},
        {"banner_patterns", !state.patterns.empty()},
        {"base_color", state.baseColor.has_value()},
        {"damage", ownOnly ? state.damage > 0 : state.maxDamage > 0},
        {"dyed_color", state.dye.has_value()},
        {"enchantments", state.glint},
        {"firework_explosion", state.fireworkColor.has_value()},
        {"map_color", state.mapColor.has_value()},
        {"max_damage", !ownOnly && state.maxDamage > 0},
        {"potion_contents", state.potionColor.has_value()},
        {"profile", state.profile.has_value()},
        {"trim", textOf(state, "trim_material").has_value()},
    });
    return std::ranges::find(known, std::pair(component, true)) != known.end() ||
           textOf(state, "component/" + std::string(component)).has_value();
}

void checkProperty(const JsonValue& node, std::span<const std::string_view> names) {
    const JsonValue property = node["property"];
    if (withoutDefaultNamespace(property.scalarText()).find(':') == std::string_view::npos) {
        (void)readName(property, names, "property");
    }
}

std::optional<bool> olderFlag(std::string_view name, const ItemState& state) {
    const std::string_view charge = textOf(state, "charge_type").value_or("none");
    const auto flags = std::to_array<std::pair<std::string_view, bool>>({
        {"blocking", state.inUse},
        {"broken", isBroken(state)},
        {"charged", charge != "none"},
        {"damaged", isDamaged(state)},
        {"firework", charge == "rocket"},
        {"lefthanded", textOf(state, "main_hand") == "left"},
        {"pulling", state.inUse && charge == "none"},
        {"throwing", state.inUse},
        {"tooting", state.inUse},
    });
    const auto found = std::ranges::find(flags, name, [](const auto& flag) { return flag.first; });
    return found != flags.end() ? std::optional(found->second) : std::nullopt;
}

float trimType(const ItemState& state) {
    const auto* const found = std::ranges::find(
        kTrimMaterials, withoutDefaultNamespace(textOf(state, "trim_material").value_or("")));
    return found != kTrimMaterials.end() ? static_cast<float>(found - kTrimMaterials.begin() + 1) / 10.0F
                                         : 0.0F;
}

/// Nothing for a predicate that neither the game nor the item knows, which never fits.
std::optional<float> predicateValue(std::string_view name, const ResourceId& item, const ItemState& state) {
    if (const std::optional<float> given = numberOf(state, name)) {
        return given;
    }
    if (const auto property = lookUp(kRenamedPredicates, name)) {
        return numberOf(state, *property).value_or(0.0F);
    }
    if (const std::optional<bool> flag = olderFlag(name, state)) {
        return *flag ? 1.0F : 0.0F;
    }
    const std::vector<float>& custom = state.customModelData.floats;
    const auto numbers = std::to_array<std::pair<std::string_view, float>>({
        {"brushing", std::fmod(ticksInUse(state, true), 10.0F) / 10.0F},
        {"custom_model_data", custom.empty() ? 0.0F : custom.front()},
        {"damage", amount(state.damage, state.maxDamage, true)},
        {"honey_level", numberOf(state, "block_state/honey_level").value_or(0.0F) / 5.0F},
        {"level", numberOf(state, "block_state/level").value_or(16.0F) / 16.0F},
        {"pull", ticksInUse(state, false) / (item.path() == "crossbow" ? kCrossbowPullTicks : kBowPullTicks)},
        {"trim_type", trimType(state)},
    });
    const auto found = std::ranges::find(numbers, name, [](const auto& number) { return number.first; });
    return found != numbers.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace

bool conditionValue(const JsonValue& node, const ItemState& state) {
    constexpr std::string_view kHasComponent = "has_component/";
    constexpr std::string_view kComponent = "component/";
    const std::string name = propertyOf(node);
    if (const std::optional<std::string_view> text = textOf(state, name);
        name.starts_with(kComponent) && text != "true" && text != "false") {
        return predicateHolds(std::string_view(name).substr(kComponent.size()), node["value"], text, state);
    }
    if (const std::optional<float> given = numberOf(state, name)) {
        return *given != 0.0F;
    }
    if (name == "custom_model_data") {
        const auto index = customIndex(node, state.customModelData.flags.size());
        return index && state.customModelData.flags[*index];
    }
    if (name.starts_with(kHasComponent)) {
        return hasComponent(state, std::string_view(name).substr(kHasComponent.size()),
                            node["ignore_default"].toBool().value_or(false));
    }
    return (name == "using_item" && state.inUse) || (name == "broken" && isBroken(state)) ||
           (name == "damaged" && isDamaged(state));
}

std::optional<std::string_view> selectValue(const JsonValue& node, const ItemState& state,
                                            ItemDisplayContext display) {
    const std::string name = propertyOf(node);
    if (name == "display_context") {
        return kDisplayContextNames[static_cast<std::size_t>(display)];
    }
    if (name == "custom_model_data") {
        const auto index = customIndex(node, state.customModelData.strings.size());
        return index ? std::optional<std::string_view>(state.customModelData.strings[*index]) : std::nullopt;
    }
    const std::optional<std::string_view> given = textOf(state, name);
    return given ? given : lookUp(kSelectDefaults, name);
}

float rangeValue(const JsonValue& node, const ItemState& state) {
    const std::string name = propertyOf(node);
    if (const std::optional<float> given = numberOf(state, name)) {
        return *given;
    }
    if (name == "custom_model_data") {
        const auto index = customIndex(node, state.customModelData.floats.size());
        return index ? state.customModelData.floats[*index] : 0.0F;
    }
    if (name == "count" || name == "damage") {
        const bool normalize = node["normalize"].toBool().value_or(true);
        return name == "count" ? amount(state.count, state.maxCount, normalize)
                               : amount(state.damage, state.maxDamage, normalize);
    }
    if (name == "use_duration") {
        return ticksInUse(state, node["remaining"].toBool().value_or(false));
    }
    if (name == "use_cycle") {
        return std::fmod(ticksInUse(state, true), node["period"].toFloat().value_or(1.0F));
    }
    return name == "crossbow/pull" ? ticksInUse(state, false) / kCrossbowPullTicks : 0.0F;
}

bool hasCustomModelData(const ItemState& state) {
    const ItemState::CustomModelData& custom = state.customModelData;
    return !custom.floats.empty() || !custom.flags.empty() || !custom.strings.empty() ||
           !custom.colors.empty();
}

bool glints(const ItemState& state, bool byDefault) {
    const bool keepsDefault = textOf(state, "has_component/enchantment_glint_override") != "false";
    return state.glintOverride.value_or(state.glint || (byDefault && keepsDefault));
}

void checkConditionProperty(const JsonValue& node) {
    checkProperty(node, kConditionProperties);
}

void checkSelectProperty(const JsonValue& node) {
    checkProperty(node, kSelectProperties);
}

void checkRangeProperty(const JsonValue& node) {
    checkProperty(node, kRangeProperties);
}

JsonValue chooseOverride(const JsonValue& overrides, const ResourceId& item, const ItemState& state) {
    const auto fits = [&](const JsonValue& predicate) {
        const std::optional<float> value =
            predicateValue(withoutDefaultNamespace(predicate.key()), item, state);
        return value && *value >= predicate.toFloat().value_or(std::numeric_limits<float>::infinity());
    };
    const std::span<const JsonValue> entries = overrides.children();
    const auto chosen = std::find_if(entries.rbegin(), entries.rend(), [&](const JsonValue& entry) {
        return entry["model"].isString() && std::ranges::all_of(entry["predicate"].children(), fits);
    });
    return chosen != entries.rend() ? (*chosen)["model"] : JsonValue();
}

} // namespace bakestone
