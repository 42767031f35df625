#pragma once

#include <bakestone/block/item.hpp>
#include <bakestone/core/result.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

namespace bakestone {

class Assets;
class NbtTag;

enum class EquipmentSlot : std::uint8_t { MainHand, OffHand, Feet, Legs, Chest, Head, Body, Saddle };

/// Where an item is worn.
struct Equippable {
    EquipmentSlot slot = EquipmentSlot::Head;
    ResourceId asset; ///< Names equipment/NAME.json. Empty for what is worn as it is, as a pumpkin is.
};

/// Hears of each fault in some NBT. It names no file, since only the caller knows where the NBT lies.
using FaultHandler = std::function<void(const Diagnostic&)>;

/// An item with its components, as a command or a save gives it. A plain value; the default is an empty
/// slot. Every call is thread-safe.
struct ItemStack {
    ResourceId id;
    ItemState state;
    std::optional<Equippable> equippable; ///< Its component, or else what such an item has by default.
    std::optional<int> mapId;

    /// As `/give` spells it: "stick[custom_model_data=7]", or up to 1.20.4 "stick{CustomModelData:7}". Fails
    /// on bad syntax, a component that the game does not have, or a bad value.
    [[nodiscard]] static Result<ItemStack> parse(const Assets& assets, std::string_view text);

    /// As any version saves it: {id, count, components} or {id, Count, Damage, tag}. A faulty component costs
    /// only itself. An absent tag, {}, air and a count of 0 give an empty stack, and so does what is no
    /// stack, which is a fault.
    [[nodiscard]] static ItemStack read(const Assets& assets, const NbtTag& saved,
                                        const FaultHandler& report);

    [[nodiscard]] bool empty() const { return id.empty(); }

    /// An empty hand for an empty stack. Equal stacks share meshes, textures and draw calls. Fails as
    /// `Assets::item` does.
    [[nodiscard]] Result<Item> item(const Assets& assets) const;
};

} // namespace bakestone
