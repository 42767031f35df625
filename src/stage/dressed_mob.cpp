#include "stage/dressed_mob.hpp"

#include "mobs/gaits/people/arm_poses.hpp"
#include "mobs/kind_data.hpp"
#include "mobs/saved_table.hpp"
#include "stage/near_names.hpp"
#include "stage/told_values.hpp"

#include <bakestone/data/nbt.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace bakestone {
namespace {

Result<void> takeItem(Item& into, std::string_view name, const Assets& assets, const ItemState& use = {}) {
    constexpr std::string_view kBlock = "block:";
    constexpr std::string_view kItem = "item:";
    if (name.empty()) {
        return {};
    }
    if (name.starts_with(kBlock)) {
        return namedBlock(name.substr(kBlock.size()), assets).map([&](StateId state) {
            into = assets.item(state);
        });
    }
    name.remove_prefix(name.starts_with(kItem) ? kItem.size() : 0);
    return assets.item(name, use).map([&](const Item& item) { into = item; });
}

/// The values that say that the mob has that item in its body or saddle slot. None if it has no such slot.
MobValues valuesOfWearing(const ResourceId& item, SavedSlot slot, const Species& species) {
    MobState wearer;
    if (const Result<Nbt> entity =
            Nbt::fromSnbt(fmt::format(R"({{equipment:{{{}:{{id:"{}"}}}}}})",
                                      kSavedSlotNames[static_cast<std::size_t>(slot)], item.str()))) {
        species.read(*entity, wearer);
    }
    return wearer.values;
}

Result<void> putOn(MobState& mob, const ResourceId& item, const Species& species, const Assets& assets) {
    const std::optional<WornAs> worn = SavedTable(assets).wornAs(item);
    if (!worn || worn->slot >= SavedSlot::Body) {
        const MobValues values = worn ? valuesOfWearing(item, worn->slot, species) : MobValues();
        mob.values.set(values);
        return values.empty() ? takeItem(mob.headItem, item.str(), assets) : Result<void>();
    }
    const Result<Armor> armor = Armor::load(assets, worn->asset);
    if (!armor) {
        // Where the item is unknown too, its fault has the better advice.
        const Result<Item> piece = assets.item(item);
        return fail(piece ? armor.error() : piece.error());
    }
    mob.wear(worn->slot == SavedSlot::Head    ? ArmorSlot::Head
             : worn->slot == SavedSlot::Chest ? ArmorSlot::Chest
             : worn->slot == SavedSlot::Legs  ? ArmorSlot::Legs
                                              : ArmorSlot::Feet,
             *armor);
    return {};
}

/// An arm that blocks, aims or throws does so with an item that is raised or drawn.
ItemState useOfMainHand(const MobState& mob, const Species& species) {
    std::string_view pose = mob.values.text("arm_pose");
    if (pose.empty() && mob.aggressive && species.kind() != nullptr) {
        const Weapons weapons({.settings = detail::KindData::of(*species.kind()).gaitSettings});
        pose = armPoseWords().begin()[static_cast<std::size_t>(weapons.poseFor(mob.mainHand))];
    }
    const bool inUse = !pose.empty() && pose != "hold" && pose != "crossbow";
    return {.inUse = inUse, .useTicks = inUse ? static_cast<int>(kTicksPerSecond) : 0};
}

Result<void> firstFailureOf(std::span<const Result<void>> steps) {
    const auto failed = std::ranges::find(steps, false, &Result<void>::has_value);
    return failed != steps.end() ? *failed : Result<void>();
}

} // namespace

Result<MobState> dressedMob(MobState mob, const Posing& posing, const Species& species,
                            const Assets& assets) {
    mob.headYaw = posing.headYaw != 0.0F ? mob.bodyYaw + posing.headYaw : mob.headYaw;
    mob.pitch = posing.headPitch != 0.0F ? posing.headPitch : mob.pitch;
    mob.id = posing.entityId;
    mob.walk.speed = posing.walk;
    mob.attack = mob.swell = posing.attack;
    mob.hurtTime = posing.hurt ? 1 : mob.hurtTime;
    mob.baby |= posing.baby;
    mob.crouching |= posing.crouching;
    mob.aggressive |= posing.aggressive;
    if (!posing.cape) {
        mob.skin.cape = {};
    }

    std::vector<Result<void>> steps;
    steps.reserve(posing.worn.size() + 3);
    for (const std::string& item : posing.worn) {
        steps.push_back(putOn(mob, item, species, assets));
    }
    steps.push_back(tellValues(posing, species, mob));
    steps.push_back(takeItem(mob.mainHand, posing.mainHand, assets).and_then([&] {
        return takeItem(mob.mainHand, posing.mainHand, assets, useOfMainHand(mob, species));
    }));
    steps.push_back(takeItem(mob.offHand, posing.offHand, assets));
    return firstFailureOf(steps).map([&] { return std::move(mob); });
}

Result<Outfit> givenOutfit(const Posing& posing, const Rig& rig) {
    Outfit outfit(rig);
    std::vector<Result<void>> steps;
    steps.reserve(posing.skins.size() + posing.pictures.size());
    for (const std::string& skin : posing.skins) {
        steps.push_back(outfit.wear(skin));
    }
    for (const Posing::Picture& picture : posing.pictures) {
        steps.push_back(outfit.attachPicture(picture.slot, picture.file, picture.offset, picture.degrees));
    }
    return firstFailureOf(steps).map([&] { return std::move(outfit); });
}

} // namespace bakestone
