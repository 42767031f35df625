#pragma once

// The values that components are made of. Each reader takes an absent tag for nothing, and reports any other
// that it cannot use; `where` is what the message calls the tag.

#include "data/nbt_words.hpp"

#include <bakestone/block/item_stack.hpp>

#include <initializer_list>

namespace bakestone {

[[nodiscard]] inline NbtTag firstPresent(const NbtTag& first, const NbtTag& second) {
    return first ? first : second;
}

/// "<where> is <tag>, which is not <wanted>", or "<where> is missing...".
void refuseTag(const FaultHandler& report, std::string_view where, const NbtTag& tag,
               std::string_view wanted);

/// Whether the tag is there and of that type.
[[nodiscard]] bool expectTag(const FaultHandler& report, std::string_view where, const NbtTag& tag,
                             NbtType type, std::string_view wanted);

/// Warns of each key that is nearly one of `known`.
void warnOfNearKeys(const FaultHandler& report, std::string_view where, const NbtTag& compound,
                    std::initializer_list<std::string_view> known);

[[nodiscard]] std::optional<int> intInTag(const FaultHandler& report, std::string_view where,
                                          const NbtTag& tag, int least);
[[nodiscard]] std::optional<bool> flagInTag(const FaultHandler& report, std::string_view where,
                                            const NbtTag& tag);
/// Empty for nothing.
[[nodiscard]] ResourceId idInTag(const FaultHandler& report, std::string_view where, const NbtTag& tag);
/// 0xRRGGBB, or three numbers from 0 to 1.
[[nodiscard]] std::optional<Color> colorInTag(const FaultHandler& report, std::string_view where,
                                              const NbtTag& tag);
/// A name or a number.
[[nodiscard]] std::optional<DyeColor> dyeInTag(const FaultHandler& report, std::string_view where,
                                               const NbtTag& tag);

/// Calls `take` with each element of a list or an array.
void forEachElement(const NbtTag& list, const std::function<void(const NbtTag&)>& take);

} // namespace bakestone
