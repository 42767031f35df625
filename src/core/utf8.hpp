#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace bakestone {

inline constexpr char32_t kReplacementCharacter = 0xFFFD;

[[nodiscard]] inline bool isSurrogate(char32_t code) {
    return code >= 0xD800 && code < 0xE000;
}

/// What two units of UTF-16 stand for, if they are a pair.
[[nodiscard]] inline std::optional<char32_t> joinSurrogates(char32_t high, char32_t low) {
    if (high >> 10U != 0x36 || low >> 10U != 0x37) {
        return std::nullopt;
    }
    return 0x10000 + ((high & 0x3FFU) << 10U | (low & 0x3FFU));
}

/// Writes one to four characters, and gives their end.
template <class Output>
Output writeUtf8(char32_t code, Output out) {
    const unsigned following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    *out++ = static_cast<char>(following == 0 ? code : 0xFF80U >> following | code >> (6 * following));
    for (unsigned i = following; i-- > 0;) {
        *out++ = static_cast<char>(0x80U | (code >> (6 * i) & 0x3FU));
    }
    return out;
}

struct Utf8Sequence {
    char32_t code = 0;
    std::size_t length = 0; ///< 0 when it is not well formed.
};

/// The sequence that starts `bytes`, which must not be empty.
[[nodiscard]] inline Utf8Sequence firstUtf8Sequence(std::string_view bytes) {
    constexpr std::array<char32_t, 5> kSmallest = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned lead = static_cast<std::uint8_t>(bytes[0]);
    if (lead < 0x80) {
        return {lead, 1};
    }
    const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (lead < 0xC0 || lead > 0xF4 || length > bytes.size()) {
        return {};
    }
    char32_t code = lead & 0x7FU >> length;
    for (const char byte : bytes.substr(1, length - 1)) {
        if (static_cast<std::uint8_t>(byte) >> 6U != 2) {
            return {};
        }
        code = code << 6U | (static_cast<std::uint8_t>(byte) & 0x3FU);
    }
    const bool wellFormed = code >= kSmallest[length] && code <= 0x10FFFF && !isSurrogate(code);
    return wellFormed ? Utf8Sequence{code, length} : Utf8Sequence();
}

} // namespace bakestone
