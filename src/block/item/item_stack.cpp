// Stacks as saves hold them.

#include <bakestone/block/item_stack.hpp>

#include "block/assets_data.hpp"
#include "block/item/component_values.hpp"
#include "block/item/item_facts.hpp"
#include "block/item/stack_components.hpp"

#include <fmt/format.h>

namespace bakestone {
namespace {

void readSavedComponents(const NbtTag& components, StackReader& reader) {
    std::size_t count = 0;
    for (const NbtTag& entry : components) {
        if (++count > kMostComponents) {
            reader.report({.message = fmt::format("an item has more than {} components", kMostComponents)});
            return;
        }
        const bool removed = entry.name().starts_with('!');
        const std::string_view name = shortId(entry.name().substr(removed ? 1 : 0));
        // One that is near none that we know is likely a newer game's.
        if (const std::string hint =
                reader.isComponent(name) ? "" : didYouMean(name, reader.facts.components());
            !hint.empty()) {
            reader.report({.severity = Severity::Warning,
                           .message = fmt::format("there is no component {}{}", name, hint)});
        }
        if (removed) {
            reader.remove(name);
        } else {
            reader.set(name, entry);
        }
    }
}

/// Before 1.13, `Damage` was also a map's number, and banners counted their dyes backwards.
void applyOldDamage(int damage, ItemStack& stack) {
    stack.state.damage = damage;
    stack.mapId = stack.id == ResourceId("filled_map") ? std::optional(damage) : std::nullopt;
    const auto reversed = [](DyeColor dye) {
        return static_cast<DyeColor>(static_cast<int>(DyeColor::Black) - static_cast<int>(dye));
    };
    for (BannerLayer& layer : stack.state.patterns) {
        layer.color = reversed(layer.color);
    }
    if (stack.state.baseColor) {
        stack.state.baseColor = reversed(*stack.state.baseColor);
    }
}

} // namespace

ItemStack ItemStack::read(const Assets& assets, const NbtTag& saved, const FaultHandler& report) {
    if (!saved || (saved.type() == NbtType::Compound && saved.begin() == NbtTag::end())) {
        return {};
    }
    const NbtTag name = saved["id"];
    const std::optional<std::int32_t> number = name.integer();
    ResourceId id(number ? fmt::to_string(*number) : std::string(name.text()));
    if (!id.isValid()) {
        refuseTag(report, "an item", saved, "a stack such as {id:stone}");
        return {};
    }
    const std::optional<std::int32_t> oldDamage = saved["Damage"].integer();
    if (number || oldDamage) {
        const ResourceId today =
            AssetsData::of(assets).files->items.facts().flattened(id, oldDamage.value_or(0));
        id = today.empty() ? id : today;
    }
    const NbtTag count = firstPresent(saved["count"], saved["Count"]);
    if (shortId(id.str()) == "air" || count.number().value_or(1.0) < 1.0) {
        return {};
    }

    StackReader reader(assets, id, report);
    reader.stack.state.count = intInTag(report, "an item's count", count, 1).value_or(1);
    if (const NbtTag tag = saved["tag"];
        expectTag(report, "an item's tag", tag, NbtType::Compound, "a compound")) {
        reader.setFromTag(tag);
    }
    if (const NbtTag components = saved["components"];
        expectTag(report, "an item's components", components, NbtType::Compound, "a compound")) {
        readSavedComponents(components, reader);
    }
    if (oldDamage) {
        applyOldDamage(std::max(*oldDamage, 0), reader.stack);
    }
    return std::move(reader.stack);
}

Result<Item> ItemStack::item(const Assets& assets) const {
    return empty() ? Item() : assets.item(id, state);
}

} // namespace bakestone
