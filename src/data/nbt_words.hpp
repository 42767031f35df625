#pragma once

// Ids, names and quotations from the game's NBT.

#include <bakestone/core/limits.hpp>
#include <bakestone/data/nbt.hpp>

#include <string>
#include <string_view>

namespace bakestone {

/// An id without "minecraft:".
[[nodiscard]] std::string_view shortId(std::string_view id);

/// With or without "minecraft:" on either key.
[[nodiscard]] NbtTag entryNamed(const NbtTag& compound, std::string_view key);

/// The words of a text component in NBT or in JSON, without their styles.
[[nodiscard]] std::string plainNameOf(const NbtTag& component, const Limits& limits);

/// As SNBT, cut short to fit in a message.
[[nodiscard]] std::string briefSnbt(const NbtTag& tag);

} // namespace bakestone
