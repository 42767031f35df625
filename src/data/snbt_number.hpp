#pragma once

#include <bakestone/data/nbt.hpp>

namespace bakestone {

struct SnbtNumber {
    NbtType type = NbtType::Int;
    std::uint64_t bits = 0; ///< An integer is sign-extended.
};

/// What a bare word stands for: a number in any of its spellings, true or false. An integer with no suffix
/// is of the type `plain`. Nothing for any other word, or for a number that does not fit its type.
[[nodiscard]] std::optional<SnbtNumber> parseSnbtNumber(std::string_view word, NbtType plain = NbtType::Int);

} // namespace bakestone
