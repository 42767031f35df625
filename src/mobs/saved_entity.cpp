#include "mobs/saved_entity.hpp"

#include "block/assets_data.hpp"
#include "block/item/decorations.hpp"
#include "entity/equipment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace bakestone {
namespace {

constexpr auto kSavedFieldKeys = std::to_array<std::string_view>(
    {"Age",       "IsBaby",     "Rotation",        "LeftHanded",   "main_hand", "Crouching",  "pose",
     "HurtTime",  "DeathTime",  "attributes",      "sleeping_pos", "equipment", "Attributes", "SleepingX",
     "HandItems", "ArmorItems", "body_armor_item", "ArmorItem",    "DecorItem", "SaddleItem", "Saddle"});

NbtTag eitherTag(const NbtTag& first, const NbtTag& second) {
    return first ? first : second;
}

float wrappedDegrees(double degrees) {
    return static_cast<float>(std::fmod(degrees, 360.0));
}

} // namespace

ResourceId assetIn(const ItemStack& stack, EquipmentSlot slot) {
    return stack.equippable && stack.equippable->slot == slot ? stack.equippable->asset : ResourceId();
}

std::span<const std::string_view> SavedEntity::keys() {
    return kSavedFieldKeys;
}

void SavedEntity::report(std::string_view fault, Severity severity) const {
    if (handler_) {
        handler_({.severity = severity, .message = std::string(fault)});
    } else if (!AssetsData::of(assets_).rehearsal) {
        assets_.diagnostics().tally(
            {.severity = severity, .message = fmt::format("in the NBT of {}: {}", subject_, fault)});
    }
}

void SavedEntity::reportTag(std::string_view where, const NbtTag& tag, std::string_view wanted) const {
    report(fmt::format("{} is {}, which is not {}", where, briefSnbt(tag), wanted));
}

std::optional<double> SavedEntity::number(const NbtTag& tag, std::string_view where) const {
    if (tag && !tag.number()) {
        reportTag(where, tag, "a number");
    }
    return tag.number();
}

NbtTag SavedEntity::container(std::string_view key, NbtType type) const {
    const NbtTag tag = root_[key];
    if (tag && tag.type() != type) {
        reportTag(key, tag, type == NbtType::List ? "a list" : "a compound");
        return {};
    }
    return tag;
}

std::optional<ItemStack> SavedEntity::readStack(const NbtTag& stack, EquipmentSlot slot) const {
    bool faulty = false;
    ItemStack read = ItemStack::read(assets_, stack, [&](const Diagnostic& fault) {
        faulty = true;
        report(fmt::format("in the {} slot, {}", kEquipmentSlotNames[static_cast<std::size_t>(slot)],
                           fault.message),
               fault.severity);
    });
    return faulty && read.empty() ? std::nullopt : std::optional(std::move(read));
}

std::optional<ItemStack> SavedEntity::findStack(EquipmentSlot slot) const {
    const auto index = static_cast<std::size_t>(slot);
    NbtTag stack = root_["equipment"][kEquipmentSlotNames[index]];
    if (stack) {
        return readStack(stack, slot);
    }
    if (slot <= EquipmentSlot::OffHand) {
        stack = root_["HandItems"][index];
    } else if (slot <= EquipmentSlot::Head) {
        stack = root_["ArmorItems"][index - static_cast<std::size_t>(EquipmentSlot::Feet)];
    } else if (slot == EquipmentSlot::Body) {
        stack = eitherTag(root_["body_armor_item"], eitherTag(root_["ArmorItem"], root_["DecorItem"]));
    } else if (const std::optional<double> saddled = number(root_["Saddle"], "Saddle")) {
        return *saddled != 0.0 ? ItemStack{.id = "saddle", .equippable = Equippable{slot, "saddle"}}
                               : ItemStack();
    } else {
        stack = root_["SaddleItem"];
    }
    return stack ? readStack(stack, slot) : std::nullopt;
}

const std::optional<ItemStack>& SavedEntity::stackIn(EquipmentSlot slot) {
    if (!stacks_) {
        stacks_.emplace();
        for (const NbtTag& entry : container("equipment", NbtType::Compound)) {
            if (!equipmentSlotNamed(entry.name())) {
                report(fmt::format("equipment has no slot \"{:.40}\"; the slots are {}", entry.name(),
                                   fmt::join(kEquipmentSlotNames, ", ")));
            }
        }
        static_cast<void>(container("HandItems", NbtType::List));
        static_cast<void>(container("ArmorItems", NbtType::List));
        for (std::size_t i = 0; i < stacks_->size(); ++i) {
            (*stacks_)[i] = findStack(static_cast<EquipmentSlot>(i));
        }
    }
    return (*stacks_)[static_cast<std::size_t>(slot)];
}

Item SavedEntity::itemOf(const ItemStack& stack) const {
    const Result<Item> item = stack.item(assets_);
    if (!item) {
        report(item.error().message);
    }
    return item.value_or(Item());
}

void SavedEntity::readGear(MobState& mob) {
    if (const std::optional<ItemStack>& stack = stackIn(EquipmentSlot::MainHand)) {
        mob.mainHand = itemOf(*stack);
    }
    if (const std::optional<ItemStack>& stack = stackIn(EquipmentSlot::OffHand)) {
        mob.offHand = itemOf(*stack);
    }
    if (const std::optional<ItemStack>& stack = stackIn(EquipmentSlot::Head)) {
        mob.headItem = assetIn(*stack, EquipmentSlot::Head).empty() ? itemOf(*stack) : Item();
    }
    for (std::size_t i = 0; i < kEquipmentSlotNames.size(); ++i) {
        const auto slot = static_cast<EquipmentSlot>(i);
        const std::optional<ArmorSlot> armorSlot = armorSlotOf(slot);
        if (const std::optional<ItemStack>& stack = stackIn(slot); stack && armorSlot) {
            const Result<Armor> armor = assetIn(*stack, slot).empty() ? Armor() : Armor::of(assets_, *stack);
            if (!armor) {
                report(armor.error().message);
            }
            mob.wear(*armorSlot, armor.value_or(Armor()));
        }
    }
}

void SavedEntity::readSkin(MobState& mob) const {
    const std::optional<PlayerProfile> profile = readProfile(
        root_["profile"], [this](const Diagnostic& fault) { report(fault.message, fault.severity); });
    // One that names nobody leaves the choice to the mob's values.
    if (profile && *profile != PlayerProfile{.arms = profile->arms}) {
        const Texture cape = mob.skin.cape;
        mob.skin = PlayerSkin::of(assets_, *profile);
        mob.skin.cape = cape;
    }
}

void SavedEntity::readScale(MobState& mob) const {
    constexpr double kLeast = 0.0625;
    constexpr double kMost = 16.0;
    for (const NbtTag& attribute :
         eitherTag(container("attributes", NbtType::List), container("Attributes", NbtType::List))) {
        const std::string_view name = shortId(eitherTag(attribute["id"], attribute["Name"]).text());
        if (name != "scale" && name != "generic.scale") {
            continue;
        }
        double added =
            number(eitherTag(attribute["base"], attribute["Base"]), "the base of scale").value_or(1.0);
        double share = 1.0;
        double factor = 1.0;
        for (const NbtTag& modifier : attribute["modifiers"]) {
            const double amount = number(modifier["amount"], "a modifier of scale").value_or(0.0);
            const std::string_view operation = modifier["operation"].text();
            added += operation == "add_value" ? amount : 0.0;
            share += operation == "add_multiplied_base" ? amount : 0.0;
            factor *= operation == "add_multiplied_total" ? 1.0 + amount : 1.0;
        }
        mob.scale = static_cast<float>(std::fmin(std::fmax(added * share * factor, kLeast), kMost));
    }
}

void SavedEntity::readBaby(MobState& mob) const {
    const std::optional<double> age = number(root_["Age"], "Age");
    const std::optional<double> flag = number(root_["IsBaby"], "IsBaby");
    if (age || flag) {
        mob.baby = age.value_or(0.0) < 0.0 || flag.value_or(0.0) != 0.0;
    }
}

void SavedEntity::readFields(MobState& mob) {
    if (const NbtTag rotation = root_["Rotation"]; rotation[0].number() && rotation[1].number()) {
        mob.bodyYaw = mob.headYaw = wrappedDegrees(*rotation[0].number());
        mob.pitch = std::clamp(wrappedDegrees(*rotation[1].number()), -90.0F, 90.0F);
    } else if (rotation) {
        reportTag("Rotation", rotation, "a yaw and a pitch such as [90f,0f]");
    }
    if (const std::optional<double> left = number(root_["LeftHanded"], "LeftHanded")) {
        mob.leftHanded = *left != 0.0;
    } else if (const NbtTag hand = root_["main_hand"]) {
        mob.leftHanded = hand.text() == "left";
    }
    if (const std::optional<double> crouching = number(root_["Crouching"], "Crouching")) {
        mob.crouching = *crouching != 0.0;
    } else if (const NbtTag pose = root_["pose"]) {
        mob.crouching = pose.text() == "crouching";
    }
    for (const auto& [key, ticks] :
         {std::pair("HurtTime", &mob.hurtTime), std::pair("DeathTime", &mob.deathTime)}) {
        if (const std::optional<double> time = number(root_[key], key)) {
            *ticks = static_cast<int>(std::clamp(*time, 0.0, 32767.0));
        }
    }
    readScale(mob);
    readGear(mob);
}

std::optional<std::string_view> SavedEntity::bed() const {
    if (!root_["sleeping_pos"] && !root_["SleepingX"] && root_["pose"].text() != "sleeping") {
        return std::nullopt;
    }
    // Only the bed's block knows which way it faces. With no such block, the game goes by the sleeper's yaw.
    constexpr std::array<std::string_view, 4> kByYaw = {"west", "south", "east", "north"};
    const long quarters = std::lround(wrappedDegrees(root_["Rotation"][0].number().value_or(0.0)) / 90.0F);
    return kByYaw[static_cast<std::size_t>(quarters + 4) % 4];
}

void readSavedFields(const NbtTag& entity, std::string_view subject, const Assets& assets, MobState& mob) {
    SavedEntity saved(entity, subject, assets);
    saved.readBaby(mob);
    saved.readFields(mob);
}

} // namespace bakestone
