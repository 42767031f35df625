#include "mobs/saved_entity.hpp"

#include "block/assets_data.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace bakestone {
namespace {

constexpr auto kSavedFieldKeys = std::to_array<std::string_view>(
    {"Age",       "IsBaby",     "Rotation",        "LeftHanded",   "main_hand", "Crouching",  "pose",
     "HurtTime",  "DeathTime",  "attributes",      "sleeping_pos", "equipment", "Attributes", "SleepingX",
     "HandItems", "ArmorItems", "body_armor_item", "ArmorItem",    "DecorItem", "SaddleItem", "Saddle"});

constexpr std::array<std::pair<SavedSlot, ArmorSlot>, 4> kSavedArmorSlots = {
    {{SavedSlot::Feet, ArmorSlot::Feet},
     {SavedSlot::Legs, ArmorSlot::Legs},
     {SavedSlot::Chest, ArmorSlot::Chest},
     {SavedSlot::Head, ArmorSlot::Head}}};

NbtTag eitherTag(const NbtTag& first, const NbtTag& second) {
    return first ? first : second;
}

NbtTag componentOf(const NbtTag& stack, std::string_view name) {
    return entryNamed(stack["components"], name);
}

bool glints(const NbtTag& stack) {
    if (const std::optional<double> forced = componentOf(stack, "enchantment_glint_override").number()) {
        return *forced != 0.0;
    }
    const NbtTag enchantments = componentOf(stack, "enchantments");
    return eitherTag(enchantments["levels"], enchantments).begin() != NbtTag::end() ||
           stack["tag"]["Enchantments"].listSize() > 0;
}

float wrappedDegrees(double degrees) {
    return static_cast<float>(std::fmod(degrees, 360.0));
}

} // namespace

std::span<const std::string_view> SavedEntity::keys() {
    return kSavedFieldKeys;
}

void SavedEntity::report(std::string_view fault, Severity severity) const {
    if (!AssetsData::of(assets_).rehearsal) {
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

std::optional<Color> SavedEntity::readDye(const NbtTag& color) const {
    if (const std::optional<std::int32_t> rgb = eitherTag(color["rgb"], color).integer()) {
        return Color::fromRgb(static_cast<std::uint32_t>(*rgb));
    }
    if (color.listSize() == 3 && color[0].number() && color[1].number() && color[2].number()) {
        const auto channel = [&color](std::size_t i) {
            return static_cast<std::uint8_t>(std::clamp(*color[i].number(), 0.0, 1.0) * 255.0);
        };
        return Color{channel(0), channel(1), channel(2), 255};
    }
    if (color) {
        reportTag(color.name(), color, "a colour");
    }
    return std::nullopt;
}

std::optional<SavedStack> SavedEntity::readStack(const NbtTag& stack, SavedSlot slot) const {
    if (stack.type() == NbtType::Compound && stack.begin() == NbtTag::end()) {
        return SavedStack();
    }
    const ResourceId id(stack["id"].text());
    if (stack["id"].text().empty() || !id.isValid()) {
        reportTag(fmt::format("the {} slot", kSavedSlotNames[static_cast<std::size_t>(slot)]), stack,
                  "an item such as {id:stone}");
        return std::nullopt;
    }
    if (shortId(id.str()) == "air" ||
        eitherTag(stack["count"], stack["Count"]).number().value_or(1.0) < 1.0) {
        return SavedStack();
    }
    SavedStack read{
        .id = id,
        .dye = readDye(eitherTag(componentOf(stack, "dyed_color"), stack["tag"]["display"]["color"])),
        .glint = glints(stack),
        .damage = eitherTag(componentOf(stack, "damage"), stack["tag"]["Damage"]).integer().value_or(0)};
    if (const NbtTag equippable = componentOf(stack, "equippable")) {
        const std::string_view asset = eitherTag(equippable["asset_id"], equippable["model"]).text();
        if (!asset.empty() && savedSlotNamed(equippable["slot"].text()) == slot) {
            read.asset = asset;
        }
    } else if (const std::optional<WornAs> worn = table_.wornAs(id); worn && worn->slot == slot) {
        read.asset = worn->asset;
    }
    return read;
}

std::optional<SavedStack> SavedEntity::findStack(SavedSlot slot) const {
    const auto index = static_cast<std::size_t>(slot);
    NbtTag stack = root_["equipment"][kSavedSlotNames[index]];
    if (stack) {
        return readStack(stack, slot);
    }
    if (slot <= SavedSlot::OffHand) {
        stack = root_["HandItems"][index];
    } else if (slot <= SavedSlot::Head) {
        stack = root_["ArmorItems"][index - static_cast<std::size_t>(SavedSlot::Feet)];
    } else if (slot == SavedSlot::Body) {
        stack = eitherTag(root_["body_armor_item"], eitherTag(root_["ArmorItem"], root_["DecorItem"]));
    } else if (const std::optional<double> saddled = number(root_["Saddle"], "Saddle")) {
        return *saddled != 0.0 ? SavedStack{.id = "saddle", .asset = "saddle"} : SavedStack();
    } else {
        stack = root_["SaddleItem"];
    }
    return stack ? readStack(stack, slot) : std::nullopt;
}

const std::optional<SavedStack>& SavedEntity::stackIn(SavedSlot slot) {
    if (!stacks_) {
        stacks_.emplace();
        for (const NbtTag& entry : container("equipment", NbtType::Compound)) {
            if (!savedSlotNamed(entry.name())) {
                report(fmt::format("equipment has no slot \"{:.40}\"; the slots are {}", entry.name(),
                                   fmt::join(kSavedSlotNames, ", ")));
            }
        }
        static_cast<void>(container("HandItems", NbtType::List));
        static_cast<void>(container("ArmorItems", NbtType::List));
        for (std::size_t i = 0; i < stacks_->size(); ++i) {
            (*stacks_)[i] = findStack(static_cast<SavedSlot>(i));
        }
    }
    return (*stacks_)[static_cast<std::size_t>(slot)];
}

Item SavedEntity::itemOf(const SavedStack& stack) const {
    const Result<Item> item =
        stack.id.empty() ? Item() : assets_.item(stack.id, {.glint = stack.glint, .dye = stack.dye});
    if (!item) {
        report(item.error().message);
    }
    return item.value_or(Item());
}

void SavedEntity::readGear(MobState& mob) {
    if (const std::optional<SavedStack>& stack = stackIn(SavedSlot::MainHand)) {
        mob.mainHand = itemOf(*stack);
    }
    if (const std::optional<SavedStack>& stack = stackIn(SavedSlot::OffHand)) {
        mob.offHand = itemOf(*stack);
    }
    if (const std::optional<SavedStack>& stack = stackIn(SavedSlot::Head)) {
        mob.headItem = stack->asset.empty() ? itemOf(*stack) : Item();
    }
    for (const auto& [slot, armorSlot] : kSavedArmorSlots) {
        if (const std::optional<SavedStack>& stack = stackIn(slot)) {
            const Result<Armor> armor =
                stack->asset.empty()
                    ? Armor()
                    : Armor::load(assets_, stack->asset, {.dye = stack->dye, .glint = stack->glint});
            if (!armor) {
                report(armor.error().message);
            }
            mob.wear(armorSlot, armor.value_or(Armor()));
        }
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
    const SavedTable table(assets);
    SavedEntity saved(entity, subject, assets, table);
    saved.readBaby(mob);
    saved.readFields(mob);
}

} // namespace bakestone
