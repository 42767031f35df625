#include "stage/dressed_mob.hpp"

#include "block/item/item_facts.hpp"
#include "entity/equipment.hpp"
#include "mobs/gaits/people/arm_poses.hpp"
#include "mobs/kind_data.hpp"
#include "stage/near_names.hpp"
#include "stage/told_values.hpp"

#include <bakestone/data/nbt.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace bakestone {
namespace {

constexpr std::string_view kBlockPrefix = "block:";

/// With or without "item:". A failure names the text.
Result<ItemStack> givenStack(std::string_view name, const Assets& assets) {
    constexpr std::string_view kItem = "item:";
    // Spaces in place of the prefix keep a fault's column right.
    std::string text(name);
    if (name.starts_with(kItem)) {
        text.replace(0, kItem.size(), kItem.size(), ' ');
    }
    return ItemStack::parse(assets, text).map_error([&](Diagnostic fault) {
        fault.file = name;
        return fault;
    });
}

Result<void> takeItem(Item& into, std::string_view name, const Assets& assets, bool inUse = false) {
    if (name.empty()) {
        return {};
    }
    if (name.starts_with(kBlockPrefix)) {
        return namedBlock(name.substr(kBlockPrefix.size()), assets).map([&](StateId state) {
            into = assets.item(state);
        });
    }
    return givenStack(name, assets)
        .and_then([&](ItemStack stack) {
            stack.state.inUse = inUse;
            stack.state.useTicks = inUse ? static_cast<int>(kTicksPerSecond) : 0;
            return stack.item(assets);
        })
        .map([&](const Item& item) { into = item; });
}

/// The values that say that the mob has that stack in its body or saddle slot. None if it has no such slot.
MobValues valuesOfWearing(const ItemStack& stack, const Equippable& worn, const Species& species) {
    const ItemState& state = stack.state;
    const std::string_view slot = kEquipmentSlotNames[static_cast<std::size_t>(worn.slot)];
    const std::string components =
        fmt::format(R"(equippable:{{slot:{},asset_id:"{}"}},damage:{},enchantment_glint_override:{},{})",
                    slot, worn.asset.str(), state.damage, state.glintOverride.value_or(state.glint),
                    state.dye ? fmt::format("dyed_color:{}", state.dye->argb() & 0xFFFFFFU) : "");
    const std::string text = fmt::format(R"({{equipment:{{{}:{{id:"{}",components:{{{}}}}}}}}})", slot,
                                         stack.id.str(), components);
    MobState wearer;
    if (const Result<Nbt> entity = Nbt::fromSnbt(text)) {
        species.read(*entity, wearer);
    }
    return wearer.values;
}

Result<void> putOn(MobState& mob, std::string_view name, const Species& species, const Assets& assets) {
    const Result<ItemStack> stack = name.starts_with(kBlockPrefix) ? ItemStack() : givenStack(name, assets);
    if (!stack) {
        return fail(stack.error());
    }
    const Equippable worn = stack->equippable.value_or(Equippable());
    const std::optional<ArmorSlot> slot = armorSlotOf(worn.slot);
    if (worn.asset.empty() || !slot) {
        const MobValues values = worn.asset.empty() ? MobValues() : valuesOfWearing(*stack, worn, species);
        mob.values.set(values);
        return values.empty() ? takeItem(mob.headItem, name, assets) : Result<void>();
    }
    const Result<Armor> armor = Armor::of(assets, *stack);
    if (!armor) {
        // Where the item is unknown too, its fault has the better advice.
        const Result<Item> piece = stack->item(assets);
        return fail(piece ? armor.error() : piece.error());
    }
    mob.wear(*slot, *armor);
    return {};
}

/// An arm that blocks, aims or throws does so with an item that is raised or drawn.
bool usesMainHand(const MobState& mob, const Species& species) {
    std::string_view pose = mob.values.text("arm_pose");
    if (pose.empty() && mob.aggressive && species.kind() != nullptr) {
        const Weapons weapons({.settings = detail::KindData::of(*species.kind()).gaitSettings});
        pose = armPoseWords().begin()[static_cast<std::size_t>(weapons.poseFor(mob.mainHand))];
    }
    return !pose.empty() && pose != "hold" && pose != "crossbow";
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
        return takeItem(mob.mainHand, posing.mainHand, assets, usesMainHand(mob, species));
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
