#pragma once

#include "data/json.hpp"

#include <bakestone/block/item.hpp>

#include <vector>

namespace bakestone {

class Assets;

/// Where one tint index of an item gets its colour.
struct ItemTint {
    enum class Source : std::uint8_t {
        Constant,
        Dye,
        Potion,
        Firework,
        MapColor,
        Team,
        CustomModelData,
        Grass
    };

    Source source = Source::Constant;
    Color color;                   ///< The constant, or what stands in when the item has none of its own.
    std::size_t index = 0;         ///< Into the custom model data's colours.
    glm::vec2 climate{0.5F, 1.0F}; ///< Temperature and downfall.

    [[nodiscard]] Color colorOf(const ItemState& state, const Assets& assets) const;
};

/// 0xRRGGBB as a number, three numbers from 0 to 1, or "#RRGGBB".
[[nodiscard]] std::optional<Color> readTintColor(const JsonValue& value);

/// A `tints` list. Beside the game's forms, an entry may be a plain colour.
[[nodiscard]] std::vector<ItemTint> readItemTints(const JsonValue& list);

} // namespace bakestone
