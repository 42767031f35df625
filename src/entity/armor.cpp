#include <bakestone/entity/armor.hpp>

#include "entity/armor_data.hpp"

#include <bakestone/block/assets.hpp>

#include <fmt/format.h>
#include <glm/trigonometric.hpp>

#include <array>
#include <string>
#include <string_view>
#include <utility>

namespace bakestone {
namespace {

using ArmorPasses = std::vector<detail::ArmorData::Pass>;

constexpr Color kUndyedLeather = Color::fromRgb(0xA06540);

/// What a material is called by its items, by today's packs and by those before 1.21.2.
constexpr std::array<std::array<std::string_view, 3>, 2> kRenamedArmor = {
    {{"golden", "gold", "gold"}, {"turtle", "turtle_scute", "turtle"}}};

/// The places of one texture: in `folder` today, and as the numbered `oldLayer` before.
std::array<ResourceId, 2> armorPaths(const ResourceId& material, std::string_view folder, int oldLayer,
                                     std::string_view suffix = "") {
    std::string_view name = material.path();
    std::string_view oldName = name;
    for (const auto& [byItems, today, before] : kRenamedArmor) {
        if (name == byItems || name == today) {
            name = today;
            oldName = before;
        }
    }
    return {ResourceId(material.nameSpace(), fmt::format("entity/equipment/{}/{}{}", folder, name, suffix)),
            ResourceId(material.nameSpace(),
                       fmt::format("models/armor/{}_layer_{}{}", oldName, oldLayer, suffix))};
}

Material armorGlint(const Assets& assets) {
    const std::array<ResourceId, 2> paths = {"misc/enchanted_glint_armor", "misc/enchanted_glint_entity"};
    return {.texture = assets.texture(paths),
            .filter = Filter::Linear,
            .wrap = Wrap::Repeat,
            .blend = Blend::Glint,
            .cull = Cull::None,
            .depth = Depth::Equal,
            .lighting = Lighting::Unlit,
            .uvMotion = {glm::vec2(0.16F), glm::radians(10.0F), {-4.0F / 110.0F, 4.0F / 30.0F}}};
}

ArmorPasses armorPasses(const Assets& assets, const ResourceId& material, const ArmorOptions& options,
                        std::string_view folder, int oldLayer) {
    const auto base = armorPaths(material, folder, oldLayer);
    const auto overlay = armorPaths(material, folder, oldLayer, "_overlay");
    if (!assets.findTexture(base)) {
        return {};
    }
    ArmorPasses passes = {{{.texture = assets.texture(base), .cull = Cull::None}}};
    if (assets.findTexture(overlay)) {
        passes.front().tint = options.dye.value_or(kUndyedLeather).withAlpha(255);
        passes.push_back({{.texture = assets.texture(overlay), .cull = Cull::None, .decal = true}});
    }
    if (options.glint) {
        passes.push_back({armorGlint(assets), Color::fromRgb(0xBFBFBF)});
    }
    return passes;
}

} // namespace

Armor::Armor(detail::ArmorData looks) : SharedHandle(std::move(looks)) {}

Result<Armor> Armor::load(const Assets& assets, const ResourceId& material, const ArmorOptions& options) {
    detail::ArmorData looks{.outer = armorPasses(assets, material, options, "humanoid", 1),
                            .leggings = armorPasses(assets, material, options, "humanoid_leggings", 2)};
    const auto adult = armorPaths(material, "humanoid", 1);
    if (looks.outer.empty() && looks.leggings.empty()) {
        return fail(adult[0].file("textures", ".png"),
                    fmt::format("no pack has armour made of {}", material.str()));
    }
    // A pack that repaints the adult's alone hides the baby's in the packs below it.
    const std::array<ResourceId, 3> either = {armorPaths(material, "humanoid_baby", 1)[0], adult[0],
                                              adult[1]};
    if (assets.findTexture(either) == either[0]) {
        looks.baby = armorPasses(assets, material, options, "humanoid_baby", 1);
    }
    return Armor(std::move(looks));
}

} // namespace bakestone
