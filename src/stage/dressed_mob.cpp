#include "stage/dressed_mob.hpp"

#include "stage/near_names.hpp"
#include "stage/told_values.hpp"

#include <algorithm>
#include <array>

namespace bakestone {
namespace {

Result<void> takeItem(Item& into, std::string_view name, const Assets& assets) {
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
    return assets.item(name).map([&](const Item& item) { into = item; });
}

/// Armour items are named for their material and their place, as in "golden_boots".
Result<void> putOn(MobState& mob, const ResourceId& item, const Assets& assets) {
    constexpr std::array<std::pair<std::string_view, ArmorSlot>, 4> kPieces = {
        {{"_helmet", ArmorSlot::Head},
         {"_chestplate", ArmorSlot::Chest},
         {"_leggings", ArmorSlot::Legs},
         {"_boots", ArmorSlot::Feet}}};
    for (const auto& [ending, slot] : kPieces) {
        if (item.path().ends_with(ending)) {
            const std::string_view material = item.path().substr(0, item.path().size() - ending.size());
            const Result<Armor> armor =
                Armor::load(assets, {item.nameSpace(), material == "golden" ? "gold" : material});
            if (!armor) {
                // Where the item is unknown too, its fault has the better advice.
                const Result<Item> piece = assets.item(item);
                return fail(piece ? armor.error() : piece.error());
            }
            mob.wear(slot, *armor);
            return {};
        }
    }
    return takeItem(mob.headItem, item.str(), assets);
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

    std::vector<Result<void>> steps = {takeItem(mob.mainHand, posing.mainHand, assets),
                                       takeItem(mob.offHand, posing.offHand, assets)};
    for (const std::string& item : posing.worn) {
        steps.push_back(putOn(mob, item, assets));
    }
    steps.push_back(tellValues(posing, species, mob));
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
