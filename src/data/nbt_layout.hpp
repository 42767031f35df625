#pragma once

#include <bakestone/data/nbt.hpp>

#include <array>

namespace bakestone {

/// The bytes of a number; 0 for any other type.
[[nodiscard]] constexpr std::size_t numberBytes(NbtType type) {
    constexpr std::array<std::uint8_t, 7> kSizes = {0, 1, 2, 4, 8, 4, 8};
    return type <= NbtType::Double ? kSizes[static_cast<std::size_t>(type)] : 0;
}

/// What an array holds; `End` for any other type.
[[nodiscard]] constexpr NbtType arrayElementType(NbtType type) {
    switch (type) {
    case NbtType::ByteArray: return NbtType::Byte;
    case NbtType::IntArray: return NbtType::Int;
    case NbtType::LongArray: return NbtType::Long;
    default: return NbtType::End;
    }
}

/// Whether SNBT takes it in a key or string that has no quotes.
[[nodiscard]] constexpr bool isBareInSnbt(char c) {
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' ||
           c == '-' || c == '.' || c == '+';
}

} // namespace bakestone
