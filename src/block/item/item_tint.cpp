#include "block/item/item_tint.hpp"

#include "block/item/item_names.hpp"

#include <bakestone/block/assets.hpp>

namespace bakestone {
namespace {

/// In the order of `ItemTint::Source`.
constexpr std::array<std::string_view, 8> kTintSourceNames = {
    "constant", "dye", "potion", "firework", "map_color", "team", "custom_model_data", "grass"};

constexpr Color kPlainPotion = Color::fromRgb(0x385DC6);
constexpr Color kPlainFirework = Color::fromRgb(0x8A8A8A);

ItemTint readItemTint(const JsonValue& entry) {
    using Source = ItemTint::Source;
    ItemTint tint;
    if (!entry.isObject()) {
        tint.color = readTintColor(entry).value_or(kWhite);
        return tint;
    }
    tint.source = static_cast<Source>(readName(entry["type"], kTintSourceNames, "tint source").value_or(0));
    const Color unstated = tint.source == Source::Potion     ? kPlainPotion
                           : tint.source == Source::Firework ? kPlainFirework
                                                             : kWhite;
    tint.color =
        readTintColor(entry[tint.source == Source::Constant ? "value" : "default"]).value_or(unstated);
    tint.index = static_cast<std::size_t>(std::max(entry["index"].toInt().value_or(0), 0));
    tint.climate = {entry["temperature"].toFloat().value_or(tint.climate.x),
                    entry["downfall"].toFloat().value_or(tint.climate.y)};
    return tint;
}

} // namespace

std::optional<Color> readTintColor(const JsonValue& value) {
    if (std::array<float, 3> rgb{}; value.isArray() && value.toFloats(rgb)) {
        const auto byte = [](float x) {
            return static_cast<std::uint8_t>(std::clamp(x, 0.0F, 1.0F) * 255.0F);
        };
        return Color{byte(rgb[0]), byte(rgb[1]), byte(rgb[2])};
    }
    if (const std::string text = value.isString() ? value.scalarText() : ""; text.starts_with('#')) {
        std::uint32_t rgb = 0;
        const char* end = text.data() + text.size();
        if (text.size() == 7 && std::from_chars(text.data() + 1, end, rgb, 16).ptr == end) {
            return Color::fromRgb(rgb);
        }
    }
    const std::optional<double> number = value.isArray() ? std::nullopt : value.toDouble();
    if (!number) {
        return std::nullopt;
    }
    return Color::fromRgb(
        static_cast<std::uint32_t>(static_cast<std::int64_t>(std::clamp(*number, -5e9, 5e9))));
}

Color ItemTint::colorOf(const ItemState& state, const Assets& assets) const {
    const std::vector<Color>& custom = state.customModelData.colors;
    std::optional<Color> own;
    switch (source) {
    case Source::Constant: break;
    case Source::Dye: own = state.dye; break;
    case Source::Potion: own = state.potionColor; break;
    case Source::Firework: own = state.fireworkColor; break;
    case Source::MapColor: own = state.mapColor; break;
    case Source::Team: own = state.teamColor; break;
    case Source::CustomModelData: own = index < custom.size() ? custom[index] : color; break;
    case Source::Grass: own = assets.climateColor(Tint::Source::Grass, climate.x, climate.y); break;
    }
    return own.value_or(color).withAlpha(255);
}

std::vector<ItemTint> readItemTints(const JsonValue& list) {
    std::vector<ItemTint> tints;
    for (const JsonValue& entry : list.oneOrMany()) {
        tints.push_back(readItemTint(entry));
    }
    return tints;
}

} // namespace bakestone
