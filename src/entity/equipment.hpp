#pragma once

#include <bakestone/block/assets.hpp>
#include <bakestone/block/item_stack.hpp>
#include <bakestone/entity/armor.hpp>

#include <optional>
#include <string_view>
#include <vector>

namespace bakestone {

/// Nothing for a hand, the body and the saddle.
[[nodiscard]] constexpr std::optional<ArmorSlot> armorSlotOf(EquipmentSlot slot) {
    switch (slot) {
    case EquipmentSlot::Feet: return ArmorSlot::Feet;
    case EquipmentSlot::Legs: return ArmorSlot::Legs;
    case EquipmentSlot::Chest: return ArmorSlot::Chest;
    case EquipmentSlot::Head: return ArmorSlot::Head;
    default: return std::nullopt;
    }
}

/// One drawing of the model that a piece of equipment lies on.
struct EquipmentPass {
    Texture texture;
    Color tint;
    bool usePlayerTexture = false; ///< The wearer's cape, if it has one, replaces `texture`.
};

/// What equipment/NAME.json draws for a type of layer such as "horse_saddle", in order. Nothing when no pack
/// has the file, or the highest copy that can be read lacks the type. Faults go to the assets' diagnostics.
[[nodiscard]] std::optional<std::vector<EquipmentPass>> equipmentPasses(const Assets& assets,
                                                                        const ResourceId& name,
                                                                        std::string_view layerType,
                                                                        std::optional<Color> dye);

} // namespace bakestone
