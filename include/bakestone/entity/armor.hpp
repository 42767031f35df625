#pragma once

#include <bakestone/block/item.hpp>
#include <bakestone/core/color.hpp>
#include <bakestone/core/resource_id.hpp>
#include <bakestone/core/result.hpp>
#include <bakestone/core/shared_handle.hpp>

#include <cstdint>
#include <optional>

namespace bakestone {

class Assets;
struct ItemStack;

/// In the order of drawing.
enum class ArmorSlot : std::uint8_t { Chest, Legs, Feet, Head };

struct ArmorOptions {
    std::optional<Color> dye; ///< For a material that can be dyed, as leather can.
    bool glint = false;
    std::optional<ArmorTrim> trim;
};

namespace detail {
struct ArmorData;
} // namespace detail

/// The look of one armour material, for any `ArmorSlot`. An immutable handle; the default is no armour.
class Armor : public SharedHandle<detail::ArmorData> {
public:
    Armor() = default;

    /// Finds "iron" or "mymod:ruby" in equipment/NAME.json, or else wherever the packs' game version keeps
    /// its textures. "elytra" is a pair of wings, for `ArmorSlot::Chest`.
    [[nodiscard]] static Result<Armor> load(const Assets& assets, const ResourceId& material,
                                            const ArmorOptions& options = {});
    /// What a stack looks like when it is worn, with its dye, trim and glint. No armour for a stack whose
    /// `equippable` names no asset.
    [[nodiscard]] static Result<Armor> of(const Assets& assets, const ItemStack& stack);

private:
    friend struct detail::ArmorData;
    explicit Armor(detail::ArmorData looks);
};

} // namespace bakestone
