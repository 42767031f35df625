#pragma once

#include "block/item/item_facts.hpp"
#include "mobs/saved_tags.hpp"

#include <bakestone/block/assets.hpp>
#include <bakestone/entity/mob_state.hpp>

#include <span>

namespace bakestone {

/// The equipment that a stack is drawn as in a slot. Empty unless it is made to be worn there.
[[nodiscard]] ResourceId assetIn(const ItemStack& stack, EquipmentSlot slot);

/// One entity's NBT while it is read. It borrows everything.
class SavedEntity {
public:
    /// `subject` is what messages call it. With a `handler`, faults go there and not to the diagnostics.
    SavedEntity(const NbtTag& root, std::string_view subject, const Assets& assets, FaultHandler handler = {})
        : root_(root), subject_(subject), assets_(assets), handler_(std::move(handler)) {}

    [[nodiscard]] const NbtTag& root() const { return root_; }
    [[nodiscard]] const Assets& assets() const { return assets_; }

    /// Nothing if the NBT does not mention the slot, or what is there is no item.
    [[nodiscard]] const std::optional<ItemStack>& stackIn(EquipmentSlot slot);

    /// `Age` and `IsBaby`.
    void readBaby(MobState& mob) const;
    /// All else that is a field of `MobState`.
    void readFields(MobState& mob);
    /// `profile`, for one that wears a player's skin.
    void readSkin(MobState& mob) const;
    /// The way that it lies, if it is in a bed.
    [[nodiscard]] std::optional<std::string_view> bed() const;
    /// The keys at the top that all of those read, the newest spellings first.
    [[nodiscard]] static std::span<const std::string_view> keys();

    void report(std::string_view fault, Severity severity = Severity::Error) const;
    /// "<where> is <tag>, which is not <wanted>".
    void reportTag(std::string_view where, const NbtTag& tag, std::string_view wanted) const;

private:
    [[nodiscard]] std::optional<double> number(const NbtTag& tag, std::string_view where) const;
    [[nodiscard]] NbtTag container(std::string_view key, NbtType type) const;
    [[nodiscard]] std::optional<ItemStack> findStack(EquipmentSlot slot) const;
    [[nodiscard]] std::optional<ItemStack> readStack(const NbtTag& stack, EquipmentSlot slot) const;
    [[nodiscard]] Item itemOf(const ItemStack& stack) const;
    void readGear(MobState& mob);
    void readScale(MobState& mob) const;

    NbtTag root_;
    std::string_view subject_;
    const Assets& assets_;
    FaultHandler handler_;
    /// Each is read once, so that a fault in it is counted once.
    std::optional<std::array<std::optional<ItemStack>, kEquipmentSlotNames.size()>> stacks_;
};

/// What needs no kind, for mobs from other sources: age, facing, size and gear. Faults go to the assets'
/// diagnostics.
void readSavedFields(const NbtTag& entity, std::string_view subject, const Assets& assets, MobState& mob);

} // namespace bakestone
