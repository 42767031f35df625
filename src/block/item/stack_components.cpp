#include "block/item/stack_components.hpp"

#include "block/assets_data.hpp"
#include "block/item/component_values.hpp"
#include "block/item/decorations.hpp"
#include "block/item/item_facts.hpp"
#include "block/item/potion_color.hpp"
#include "block/item/trims.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace bakestone {
namespace {

/// A definition only tests for the presence of a larger value, such as a book's pages.
constexpr std::size_t kLargestComparedValue = 16384;

/// One component's value, and what the stack calls it.
struct GivenComponent {
    StackReader& reader;
    std::string_view where;
    NbtTag value;

    const FaultHandler& report = reader.report;
    ItemState& state = reader.stack.state;

    [[nodiscard]] bool is(NbtType type, std::string_view wanted) const {
        return expectTag(report, where, value, type, wanted);
    }

    [[nodiscard]] std::string nameOf(std::string_view key) const { return fmt::format("{}.{}", where, key); }

    /// The elements of the list or array under `key`.
    void forEachIn(std::string_view key,
                   const std::function<void(const std::string&, const NbtTag&)>& take) const {
        const NbtTag list = value[key];
        if (list && list.type() != NbtType::List && list.type() != NbtType::IntArray &&
            list.type() != NbtType::ByteArray && list.type() != NbtType::LongArray) {
            refuseTag(report, nameOf(key), list, "a list");
            return;
        }
        const std::string name = "an entry of " + nameOf(key);
        forEachElement(list, [&](const NbtTag& element) { take(name, element); });
    }
};

float clampedToFloat(double number) {
    constexpr double kLargest = 3e38;
    return static_cast<float>(std::clamp(number, -kLargest, kLargest));
}

void readCustomModelData(const GivenComponent& given) {
    ItemState::CustomModelData& custom = given.state.customModelData;
    if (const std::optional<double> number = given.value.number()) {
        custom.floats = {clampedToFloat(*number)};
        return;
    }
    if (!given.is(NbtType::Compound, "a number, or lists such as {floats:[7],strings:[ruby]}")) {
        return;
    }
    warnOfNearKeys(given.report, given.where, given.value, {"floats", "flags", "strings", "colors"});
    given.forEachIn("floats", [&](const std::string& where, const NbtTag& tag) {
        if (!tag.number()) {
            refuseTag(given.report, where, tag, "a number");
        }
        custom.floats.push_back(clampedToFloat(tag.number().value_or(0.0)));
    });
    given.forEachIn("flags", [&](const std::string& where, const NbtTag& tag) {
        custom.flags.push_back(flagInTag(given.report, where, tag).value_or(false));
    });
    given.forEachIn("strings", [&](const std::string& where, const NbtTag& tag) {
        static_cast<void>(expectTag(given.report, where, tag, NbtType::String, "text; put it in quotes"));
        custom.strings.emplace_back(tag.text());
    });
    given.forEachIn("colors", [&](const std::string& where, const NbtTag& tag) {
        custom.colors.push_back(colorInTag(given.report, where, tag).value_or(kWhite));
    });
}

void readTrim(const GivenComponent& given) {
    const NbtTag material = given.value["material"];
    const NbtTag pattern = given.value["pattern"];
    if (!material || !pattern) {
        refuseTag(given.report, given.where, given.value,
                  "a material with a pattern, such as {material:gold,pattern:sentry}");
        return;
    }
    // Either may be defined in place.
    ArmorTrim trim{
        idInTag(given.report, given.nameOf("material"), firstPresent(material["asset_name"], material)),
        idInTag(given.report, given.nameOf("pattern"), firstPresent(pattern["asset_id"], pattern))};
    if (trim.material.empty() || trim.pattern.empty()) {
        return;
    }
    if (std::optional<std::string> missing = missingPartOf(given.reader.assets, trim)) {
        given.report({.severity = Severity::Warning, .message = std::move(*missing)});
    }
    given.state.trim = std::move(trim);
}

/// As {id: level}, whichever way it is spelt.
std::string enchantmentLevels(const GivenComponent& given) {
    std::vector<std::string> levels;
    const NbtTag all = firstPresent(given.value["levels"], given.value);
    const bool listed = all.type() == NbtType::List;
    for (const NbtTag& entry : all) {
        const ResourceId id(listed ? entry["id"].text() : entry.name());
        if (levels.size() < kMostComponents && id.isValid() && id.path() != "show_in_tooltip") {
            const std::optional<int> level =
                listed ? entry["lvl"].integer()
                       : intInTag(given.report, "the level of " + id.str(), entry, 0);
            levels.push_back(fmt::format(R"("{}":{})", id.str(), level.value_or(1)));
        }
    }
    return fmt::format("{{{}}}", fmt::join(levels, ","));
}

void readEnchantments(const GivenComponent& given, bool stored) {
    if (given.value.type() != NbtType::List && !given.is(NbtType::Compound, "levels such as {sharpness:5}")) {
        return;
    }
    std::string levels = enchantmentLevels(given);
    // An older stack shimmers for any entry, even an empty one.
    given.state.glint |= !stored && (levels != "{}" || given.value.listSize() > 0);
    given.reader.setProperty(stored ? "component/stored_enchantments" : "component/enchantments",
                             std::move(levels));
}

void readProjectiles(const GivenComponent& given) {
    constexpr std::string_view kWanted = "a list of items such as [{id:arrow}]";
    std::string_view charge = "none";
    for (const NbtTag& stack : given.is(NbtType::List, kWanted) ? given.value : NbtTag()) {
        if (const std::string_view id = firstPresent(stack["id"], stack).text(); !id.empty()) {
            charge = given.reader.facts.chargeOf(id).value_or(charge == "none" ? "arrow" : charge);
        } else if (stack.type() != NbtType::Compound || stack.begin() != NbtTag::end()) {
            refuseTag(given.report, given.where, given.value, kWanted);
            break;
        }
    }
    given.reader.setProperty("charge_type", std::string(charge));
}

void readExplosion(const GivenComponent& given) {
    if (!given.is(NbtType::Compound, "a compound such as {colors:[I;16711680]}")) {
        return;
    }
    warnOfNearKeys(given.report, given.where, given.value, {"colors", "Colors"});
    MeanColor mean;
    given.forEachIn(given.value["Colors"] ? "Colors" : "colors",
                    [&](const std::string& where, const NbtTag& tag) {
                        if (const std::optional<Color> color = colorInTag(given.report, where, tag)) {
                            mean.add(*color, 1);
                        }
                    });
    given.state.fireworkColor = mean.color();
}

void readBlockProperties(const GivenComponent& given) {
    std::size_t count = 0;
    for (const NbtTag& entry :
         given.is(NbtType::Compound, R"(properties such as {level:"7"})") ? given.value : NbtTag()) {
        if (++count > kMostComponents) {
            break;
        }
        const std::optional<std::int32_t> number = entry.integer();
        // Without quotes, true and false are bytes.
        std::string text = !number                         ? std::string(entry.text())
                           : entry.type() == NbtType::Byte ? fmt::to_string(*number != 0)
                                                           : fmt::to_string(*number);
        given.reader.setProperty(fmt::format("block_state/{}", entry.name()), std::move(text));
    }
}

void readEquippable(const GivenComponent& given) {
    if (!given.is(NbtType::Compound, "a compound such as {slot:head,asset_id:iron}")) {
        return;
    }
    warnOfNearKeys(given.report, given.where, given.value, {"slot", "asset_id"});
    const std::optional<EquipmentSlot> slot = equipmentSlotNamed(given.value["slot"].text());
    if (!slot) {
        refuseTag(given.report, given.nameOf("slot"), given.value["slot"],
                  fmt::format("one of {}", fmt::join(kEquipmentSlotNames, ", ")));
        return;
    }
    const NbtTag asset = firstPresent(given.value["asset_id"], given.value["model"]);
    given.reader.stack.equippable = Equippable{*slot, idInTag(given.report, given.nameOf("asset_id"), asset)};
}

void readUnbreakable(const GivenComponent& given) {
    if (given.value.number() != 0.0) {
        given.reader.setProperty("damaged", "false");
        given.reader.setProperty("broken", "false");
    }
}

void readItemName(const GivenComponent& given, const char* property) {
    given.reader.setProperty(property, plainNameOf(given.value, given.reader.assets.limits()));
}

struct ComponentRule {
    std::string_view name;
    std::string_view inTag; ///< Up to 1.20.4: paths between spaces, of which the first that is there counts.
    void (*read)(const GivenComponent&);
};

constexpr auto kComponentRules = std::to_array<ComponentRule>({
    {"banner_patterns", "BlockEntityTag.Patterns",
     [](const GivenComponent& c) { c.state.patterns = readBannerLayers(c.value, c.report); }},
    {"base_color", "BlockEntityTag.Base",
     [](const GivenComponent& c) { c.state.baseColor = dyeInTag(c.report, c.where, c.value); }},
    {"block_state", "BlockStateTag", readBlockProperties},
    {"charged_projectiles", "ChargedProjectiles", readProjectiles},
    {"custom_model_data", "CustomModelData", readCustomModelData},
    {"custom_name", "display.Name",
     [](const GivenComponent& c) { readItemName(c, "component/custom_name"); }},
    {"damage", "Damage",
     [](const GivenComponent& c) { c.state.damage = intInTag(c.report, c.where, c.value, 0).value_or(0); }},
    {"dyed_color", "display.color",
     [](const GivenComponent& c) {
         c.state.dye = colorInTag(c.report, c.where, firstPresent(c.value["rgb"], c.value));
     }},
    {"enchantment_glint_override", "",
     [](const GivenComponent& c) { c.state.glintOverride = flagInTag(c.report, c.where, c.value); }},
    {"enchantments", "Enchantments ench", [](const GivenComponent& c) { readEnchantments(c, false); }},
    {"equippable", "", readEquippable},
    {"firework_explosion", "Explosion", readExplosion},
    {"item_model", "", [](const GivenComponent& c) { c.state.model = idInTag(c.report, c.where, c.value); }},
    {"item_name", "", [](const GivenComponent& c) { readItemName(c, "component/item_name"); }},
    {"lodestone_tracker", "LodestonePos LodestoneDimension",
     [](const GivenComponent& c) { c.state.glint = true; }},
    {"map_color", "display.MapColor",
     [](const GivenComponent& c) { c.state.mapColor = colorInTag(c.report, c.where, c.value); }},
    {"map_id", "map",
     [](const GivenComponent& c) { c.reader.stack.mapId = intInTag(c.report, c.where, c.value, 0); }},
    {"max_damage", "",
     [](const GivenComponent& c) {
         c.state.maxDamage = intInTag(c.report, c.where, c.value, 1).value_or(0);
     }},
    {"max_stack_size", "",
     [](const GivenComponent& c) { c.state.maxCount = intInTag(c.report, c.where, c.value, 1).value_or(1); }},
    {"pot_decorations", "BlockEntityTag.sherds",
     [](const GivenComponent& c) { c.state.sherds = readSherds(c.value, c.report); }},
    {"potion_contents", "",
     [](const GivenComponent& c) { c.state.potionColor = potionColorOf(c.value, c.reader.facts, c.report); }},
    {"profile", "SkullOwner",
     [](const GivenComponent& c) { c.state.profile = readProfile(c.value, c.report); }},
    {"stored_enchantments", "StoredEnchantments", [](const GivenComponent& c) { readEnchantments(c, true); }},
    {"trim", "Trim", readTrim},
    {"unbreakable", "Unbreakable", readUnbreakable},
});

/// What a definition's `component` property is compared with.
std::string comparedText(const NbtTag& value) {
    if (value.encoded().size() > kLargestComparedValue) {
        return {};
    }
    if (const std::optional<std::int64_t> whole = value.longInteger()) {
        return fmt::to_string(*whole);
    }
    return value.type() == NbtType::String ? std::string(value.text()) : value.toSnbt();
}

} // namespace

StackReader::StackReader(const Assets& from, const ResourceId& id, const FaultHandler& handler)
    : assets(from), facts(AssetsData::of(from).files->items.facts()), report(handler), stack{.id = id} {
    const ItemCatalog& catalog = AssetsData::of(from).files->items;
    if (const ResourceId other = facts.otherName(id);
        !other.empty() && !catalog.has(id) && catalog.has(other)) {
        stack.id = other;
    }
    stack.equippable = facts.wornAs(stack.id);
    stack.state.maxCount = facts.maxCount(stack.id);
}

void StackReader::set(std::string_view name, const NbtTag& value) {
    setProperty(fmt::format("component/{}", name), comparedText(value));
    if (const auto* rule = std::ranges::find(kComponentRules, name, &ComponentRule::name);
        rule != kComponentRules.end()) {
        rule->read({*this, name, value});
    }
}

void StackReader::remove(std::string_view name) {
    setProperty(fmt::format("has_component/{}", name), "false");
    if (name == "equippable") {
        stack.equippable.reset();
    } else if (name == "max_damage" || name == "damage") {
        setProperty("damaged", "false");
        setProperty("broken", "false");
    }
}

void StackReader::setFromTag(const NbtTag& tag) {
    setProperty("component/custom_data", comparedText(tag));
    for (const ComponentRule& rule : kComponentRules) {
        for (const std::string_view path : split(rule.inTag, ' ')) {
            NbtTag value = tag;
            for (const std::string_view key : split(path, '.')) {
                value = value[key];
            }
            if (value) {
                setProperty(fmt::format("component/{}", rule.name), comparedText(value));
                rule.read({*this, path, value});
                break;
            }
        }
    }
    stack.state.potionColor = potionColorOf(tag, facts, report);
    if (const std::string_view potion = tag["Potion"].text(); ResourceId(potion).isValid()) {
        setProperty("component/potion_contents", fmt::format(R"({{potion:"{}"}})", potion));
    }
    if (tag["Charged"].number().value_or(0.0) != 0.0 && tag["ChargedProjectiles"].listSize() == 0) {
        setProperty("charge_type", "arrow");
    }
}

bool StackReader::isComponent(std::string_view name) const {
    return name.find(':') != std::string_view::npos || std::ranges::binary_search(facts.components(), name);
}

void StackReader::setProperty(std::string name, std::string value) {
    auto& properties = stack.state.properties;
    std::erase_if(properties, [&](const auto& property) { return property.first == name; });
    properties.emplace_back(std::move(name), std::move(value));
}

} // namespace bakestone
