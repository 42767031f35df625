#pragma once

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace bakestone {

[[nodiscard]] inline std::string_view asText(std::span<const std::byte> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

[[nodiscard]] inline std::span<const std::byte> asBytes(std::string_view text) {
    return std::as_bytes(std::span(text));
}

/// What lies past the end reads as zero.
[[nodiscard]] inline std::size_t octetAt(std::string_view bytes, std::size_t offset) {
    return offset < bytes.size() ? static_cast<std::uint8_t>(bytes[offset]) : 0;
}

[[nodiscard]] constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

/// ASCII only, whatever the locale.
[[nodiscard]] std::string lowerCase(std::string_view text);
[[nodiscard]] std::string_view trim(std::string_view text);

/// Stops at the first piece for which `accept` gives false. Pieces may be empty, but empty text has none.
template <class Accept>
bool allPieces(std::string_view text, char separator, Accept accept) {
    for (std::size_t start = 0; !text.empty() && start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        if (!accept(text.substr(start, end - start))) {
            return false;
        }
        start = end + 1;
    }
    return true;
}

/// The same pieces, as a list.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);

struct Assignment {
    std::string_view name;
    std::string_view value;
};

/// From "name = value", trimmed. Nothing unless it has one "=", with text on both sides.
[[nodiscard]] std::optional<Assignment> parseAssignment(std::string_view text);

/// How many to make room for, before a list of them has been checked.
[[nodiscard]] inline std::size_t likelyAssignments(std::string_view list) {
    return static_cast<std::size_t>(std::ranges::count(list.substr(0, 256), '='));
}

/// With control characters spelt as "\x1b", so that a name from a file cannot steer a terminal.
[[nodiscard]] std::string printable(std::string_view text);

/// The whole of `text` as a number, whatever the locale. "nan" and "inf" are not numbers.
template <class Number>
[[nodiscard]] std::optional<Number> parseNumber(std::string_view text) {
    Number value{};
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    const bool finite = value * Number{0} == Number{0};
    return error == std::errc{} && stop == end && finite ? std::optional(value) : std::nullopt;
}

/// "; did you mean X?" for the candidate nearest to a mistyped `name`, or nothing when none is near.
[[nodiscard]] std::string didYouMean(std::string_view name, std::span<const std::string> candidates);

/// The cause for a refusal: "<what> is 300, past the limit of 256 (Limits::<field>)".
[[nodiscard]] std::string pastLimit(std::string_view what, std::uint64_t amount, std::uint64_t limit,
                                    std::string_view field);

struct StringHash {
    using is_transparent = void; // NOLINT(readability-identifier-naming): the standard library's name
    std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>{}(text); }
};

/// Can be searched with a `string_view`.
template <class Value>
using StringMap = std::unordered_map<std::string, Value, StringHash, std::equal_to<>>;

} // namespace bakestone
