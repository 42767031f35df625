#include "entity/equipment.hpp"

#include "block/assets_data.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace bakestone {
namespace {

/// Each is a draw call, and the game's own have two at most.
constexpr std::size_t kMostEquipmentPasses = 32;

/// A packed number, or red, green and blue from 0 to 1.
std::optional<Color> readUndyedColor(const JsonValue& json) {
    if (!json.isArray()) {
        const std::optional<int> packed = json.toInt();
        return packed ? std::optional(Color::fromRgb(static_cast<std::uint32_t>(*packed))) : std::nullopt;
    }
    std::array<float, 3> rgb{};
    if (!json.toFloats(rgb)) {
        return std::nullopt;
    }
    const auto byte = [](float part) {
        return static_cast<std::uint8_t>(255.0F * std::clamp(part, 0.0F, 1.0F));
    };
    return Color{byte(rgb[0]), byte(rgb[1]), byte(rgb[2])};
}

/// Nothing for one that is faulty, or that shows only when it is dyed and is not.
std::optional<EquipmentPass> readEquipmentPass(const Assets& assets, const JsonValue& entry,
                                               std::string_view layerType, std::optional<Color> dye) {
    if (!entry["texture"].isString()) {
        entry.error("a layer of equipment needs the name of a \"texture\"");
        return std::nullopt;
    }
    std::optional<Color> tint = kWhite;
    if (const JsonValue dyeable = entry["dyeable"]) {
        tint = dye ? dye : readUndyedColor(dyeable["color_when_undyed"]);
    }
    if (!tint) {
        return std::nullopt;
    }
    const ResourceId name(*entry["texture"].toString());
    const ResourceId path(name.nameSpace(), fmt::format("entity/equipment/{}/{}", layerType, name.path()));
    return EquipmentPass{assets.texture(path), tint->withAlpha(255),
                         entry["use_player_texture"].toBool().value_or(false)};
}

} // namespace

std::optional<std::vector<EquipmentPass>> equipmentPasses(const Assets& assets, const ResourceId& name,
                                                          std::string_view layerType,
                                                          std::optional<Color> dye) {
    const PackStack& packs = AssetsData::of(assets).packs;
    for (const PackEntry& copy : packs.findAll(name.file("equipment", ".json"))) {
        const std::optional<JsonDocument> file = packs.readObject(copy);
        if (!file) {
            continue;
        }
        const JsonValue layers = file->root()["layers"];
        const JsonValue entries = layers[layerType];
        if (!layers.isObject()) {
            layers.error("equipment needs an object of \"layers\"");
        } else if (!entries) {
            return std::nullopt;
        } else if (!entries.isArray() || entries.children().size() > kMostEquipmentPasses) {
            entries.error(
                fmt::format("\"{}\" must be a list of at most {} layers", layerType, kMostEquipmentPasses));
        } else {
            std::vector<EquipmentPass> passes;
            for (const JsonValue& entry : entries.children()) {
                if (std::optional<EquipmentPass> pass = readEquipmentPass(assets, entry, layerType, dye)) {
                    passes.push_back(*std::move(pass));
                }
            }
            return passes;
        }
    }
    return std::nullopt;
}

} // namespace bakestone
