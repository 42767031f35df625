#pragma once

#include <bakestone/block/item_stack.hpp>
#include <bakestone/data/nbt.hpp>

#include <string>

namespace bakestone {

class ItemFacts;

/// One stack while its components are read. It borrows everything.
struct StackReader {
    /// A stack with none of its own. An id that the packs know only by another version's name is renamed.
    StackReader(const Assets& from, const ResourceId& id, const FaultHandler& handler);

    const Assets& assets;
    const ItemFacts& facts;
    const FaultHandler& report;
    ItemStack stack;

    /// `name` has no "minecraft:". A faulty value is reported, and as much of it is used as can be.
    void set(std::string_view name, const NbtTag& value);
    /// "!name": the stack lacks what such an item has by default.
    void remove(std::string_view name);
    /// The `tag` of a stack up to 1.20.4.
    void setFromTag(const NbtTag& tag);

    /// Whether the game has it, or it is in a mod's namespace.
    [[nodiscard]] bool isComponent(std::string_view name) const;

    /// Replaces one of `ItemState::properties`.
    void setProperty(std::string name, std::string value);
};

/// There are not so many kinds, so a stack with more is refused.
inline constexpr std::size_t kMostComponents = 256;

} // namespace bakestone
