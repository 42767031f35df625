#include <bakestone/entity/armor.hpp>

#include "block/assets_data.hpp"
#include "block/item/item_facts.hpp"
#include "block/item/item_properties.hpp"
#include "block/item/trims.hpp"
#include "entity/armor_data.hpp"
#include "entity/equipment.hpp"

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

/// One type of layer, such as "humanoid_leggings", of one material.
class ArmorSheet {
public:
    ArmorSheet(const ResourceId& material, std::string_view type)
        : nameSpace_(material.nameSpace()), name_(material.path()), oldName_(name_), type_(type) {
        for (const auto& [byItems, today, before] : kRenamedArmor) {
            if (name_ == byItems || name_ == today) {
                name_ = today;
                oldName_ = before;
            }
        }
    }

    [[nodiscard]] ResourceId name() const { return {nameSpace_, name_}; }
    [[nodiscard]] std::string_view type() const { return type_; }

    /// Where its texture is today, and then where it was before 1.21.2, if it was anywhere.
    [[nodiscard]] std::vector<ResourceId> paths(std::string_view suffix = "") const {
        std::vector<ResourceId> all = {
            {nameSpace_, fmt::format("entity/equipment/{}/{}{}", type_, name_, suffix)}};
        if (type_ == "humanoid" || type_ == "humanoid_leggings") {
            all.emplace_back(nameSpace_, fmt::format("models/armor/{}_layer_{}{}", oldName_,
                                                     type_ == "humanoid" ? 1 : 2, suffix));
        } else if (all.front() == ResourceId("entity/equipment/wings/elytra")) {
            all.emplace_back("entity/elytra");
        }
        return all;
    }

private:
    std::string_view nameSpace_;
    std::string_view name_;
    std::string_view oldName_;
    std::string_view type_;
};

/// Whether a pack of the older kind, which knows of no equipment files, has repainted it above that file.
bool isRepaintedAtOldPath(const Assets& assets, const ArmorSheet& sheet, const PackEntry& file) {
    const std::vector<ResourceId> paths = sheet.paths();
    const std::optional<ResourceId> found = assets.findTexture(paths);
    return found && *found != paths.front() &&
           AssetsData::of(assets).packs.find(found->file("textures", ".png"))->pack > file.pack;
}

/// With no file to say so, what has an overlay is dyed under it, and wings take the cape.
std::vector<EquipmentPass> passesByPath(const Assets& assets, const ArmorSheet& sheet,
                                        std::optional<Color> dye) {
    if (!assets.findTexture(sheet.paths())) {
        return {};
    }
    const Texture base = assets.texture(sheet.paths());
    if (!assets.findTexture(sheet.paths("_overlay"))) {
        return {{base, kWhite, true}};
    }
    return {{base, dye.value_or(kUndyedLeather).withAlpha(255)},
            {assets.texture(sheet.paths("_overlay")), kWhite}};
}

ArmorPasses armorPasses(const Assets& assets, const ArmorSheet& sheet, const ArmorOptions& options) {
    const PackEntry* file = AssetsData::of(assets).packs.find(sheet.name().file("equipment", ".json"));
    std::optional<std::vector<EquipmentPass>> layers;
    if (file != nullptr && !isRepaintedAtOldPath(assets, sheet, *file)) {
        layers = equipmentPasses(assets, sheet.name(), sheet.type(), options.dye);
    } else {
        layers = passesByPath(assets, sheet, options.dye);
    }
    ArmorPasses passes;
    for (const EquipmentPass& layer : layers.value_or(std::vector<EquipmentPass>())) {
        passes.push_back({{.texture = layer.texture, .cull = Cull::None, .decal = !passes.empty()},
                          layer.tint,
                          layer.usePlayerTexture});
    }
    if (const Texture trim = options.trim && !passes.empty()
                                 ? trimTexture(assets, *options.trim, sheet.name(), sheet.type())
                                 : Texture()) {
        passes.push_back({{.texture = trim, .cull = Cull::None, .decal = true}, kWhite});
    }
    if (options.glint && !passes.empty()) {
        passes.push_back({armorGlint(assets), Color::fromRgb(0xBFBFBF)});
    }
    return passes;
}

} // namespace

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

Armor::Armor(detail::ArmorData looks) : SharedHandle(std::move(looks)) {}

Result<Armor> Armor::load(const Assets& assets, const ResourceId& material, const ArmorOptions& options) {
    const ArmorSheet adult(material, "humanoid");
    const ArmorSheet baby(material, "humanoid_baby");
    detail::ArmorData looks{.outer = armorPasses(assets, adult, options),
                            .leggings = armorPasses(assets, {material, "humanoid_leggings"}, options),
                            .wings = armorPasses(assets, {material, "wings"}, options)};
    if (looks.outer.empty() && looks.leggings.empty() && looks.wings.empty()) {
        return fail(adult.paths().front().file("textures", ".png"),
                    fmt::format("no pack has armour made of {}", material.str()));
    }
    if (const std::optional<std::string> missing =
            options.trim ? missingPartOf(assets, *options.trim) : std::nullopt) {
        assets.diagnostics().warn("", *missing);
    }
    // A pack that repaints the adult's alone hides the baby's in the packs below it.
    std::vector<ResourceId> either = adult.paths();
    either.insert(either.begin(), baby.paths().front());
    if (assets.findTexture(either).value_or(either.front()) == either.front()) {
        looks.baby = armorPasses(assets, baby, options);
    }
    return Armor(std::move(looks));
}

Result<Armor> Armor::of(const Assets& assets, const ItemStack& stack) {
    if (!stack.equippable || stack.equippable->asset.empty()) {
        return Armor();
    }
    const bool glint =
        glints(stack.state, AssetsData::of(assets).files->items.facts().alwaysGlints(stack.id));
    // Reading the stack has reported a trim that the packs lack.
    const bool trimmed = stack.state.trim && !missingPartOf(assets, *stack.state.trim);
    return load(assets, stack.equippable->asset,
                {stack.state.dye, glint, trimmed ? stack.state.trim : std::nullopt});
}

} // namespace bakestone
