#include "stage/dressed_mob.hpp"

#include "core/text.hpp"
#include "stage/near_names.hpp"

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

} // namespace

Result<MobState> dressedMob(const Posing& posing, const Rig& rig, const Assets& assets) {
    MobState mob{.headYaw = posing.headYaw,
                 .pitch = posing.headPitch,
                 .id = posing.entityId,
                 .walk = {.speed = posing.walk},
                 .attack = posing.attack,
                 .swell = posing.attack,
                 .hurtTime = posing.hurt ? 1 : 0,
                 .baby = posing.baby,
                 .crouching = posing.crouching,
                 .aggressive = posing.aggressive,
                 .outfit = Outfit(rig)};

    for (const Posing::Query& query : posing.queries) {
        if (const auto number = parseNumber<double>(query.value)) {
            mob.values.set(query.name, *number);
        } else if (query.value == "true" || query.value == "false") {
            mob.values.set(query.name, query.value == "true" ? 1.0 : 0.0);
        } else {
            mob.values.set(query.name, query.value);
        }
    }

    std::vector<Result<void>> steps = {takeItem(mob.mainHand, posing.mainHand, assets),
                                       takeItem(mob.offHand, posing.offHand, assets)};
    for (const std::string& item : posing.worn) {
        steps.push_back(putOn(mob, item, assets));
    }
    for (const std::string& skin : posing.skins) {
        steps.push_back(mob.outfit.wear(skin));
    }
    for (const Posing::Picture& picture : posing.pictures) {
        steps.push_back(
            mob.outfit.attachPicture(picture.slot, picture.file, picture.offset, picture.degrees));
    }
    for (const Result<void>& step : steps) {
        if (!step) {
            return fail(step.error());
        }
    }
    return mob;
}

void lookUpCarried(const Posing& posing, const Assets& assets) {
    Item unused;
    for (const std::string& name : posing.worn) {
        static_cast<void>(takeItem(unused, name, assets));
    }
    static_cast<void>(takeItem(unused, posing.mainHand, assets));
    static_cast<void>(takeItem(unused, posing.offHand, assets));
}

} // namespace bakestone
