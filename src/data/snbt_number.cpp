#include "data/snbt_number.hpp"

#include "core/text.hpp"
#include "data/nbt_layout.hpp"

#include <bit>

namespace bakestone {
namespace {

bool isDigitOfBase(char c, int base) {
    return base == 16 ? isDigit(c) || (c >= 'a' && c <= 'f') : c >= '0' && c < '0' + base;
}

/// Moves the digits at the front of `rest` to `digits`. Underscores count only between two of them.
std::size_t takeDigits(std::string_view& rest, int base, std::string& digits) {
    const std::size_t before = digits.size();
    std::size_t end = 0;
    for (std::size_t i = 0; i < rest.size(); ++i) {
        if (isDigitOfBase(rest[i], base)) {
            digits += rest[i];
            end = i + 1;
        } else if (rest[i] != '_' || i == 0) {
            break;
        }
    }
    rest.remove_prefix(end);
    return digits.size() - before;
}

bool takeLetter(std::string_view& rest, char letter) {
    const bool found = rest.starts_with(letter);
    rest.remove_prefix(found ? 1 : 0);
    return found;
}

/// Whether it is a minus.
bool takeSign(std::string_view& rest) {
    return !takeLetter(rest, '+') && takeLetter(rest, '-');
}

std::optional<SnbtNumber> parseSnbtInteger(std::string_view rest, NbtType plain) {
    const bool negative = takeSign(rest);
    // "0b" alone is the byte 0.
    const int base = rest.starts_with("0x") ? 16 : rest.starts_with("0b") && rest.size() > 2 ? 2 : 10;
    rest.remove_prefix(base == 10 ? 0 : 2);
    std::string digits;
    if (takeDigits(rest, base, digits) == 0 || (base == 10 && digits.size() > 1 && digits[0] == '0')) {
        return std::nullopt;
    }
    bool isSigned = base == 10 || negative;
    if (rest.size() == 2 && (rest[0] == 's' || rest[0] == 'u')) {
        isSigned = rest[0] == 's';
        rest.remove_prefix(1);
    }
    const std::size_t suffix = rest.size() == 1 ? std::string_view("bsil").find(rest[0]) : std::string::npos;
    if (!rest.empty() && suffix == std::string::npos) {
        return std::nullopt;
    }
    const NbtType type = rest.empty() ? plain : static_cast<NbtType>(suffix + 1);
    const std::size_t spareBits = 64 - 8 * numberBytes(type);
    const std::uint64_t allOnes = ~std::uint64_t{0} >> spareBits;
    const std::uint64_t largest = isSigned ? allOnes / 2 + (negative ? 1 : 0) : negative ? 0 : allOnes;
    std::uint64_t size = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), size, base).ec != std::errc{} ||
        size > largest) {
        return std::nullopt;
    }
    const auto high = static_cast<std::int64_t>((negative ? 0 - size : size) << spareBits);
    return SnbtNumber{type, static_cast<std::uint64_t>(high >> spareBits)};
}

std::optional<SnbtNumber> parseSnbtReal(std::string_view rest) {
    std::string plain = takeSign(rest) ? "-" : "";
    takeDigits(rest, 10, plain);
    bool marked = false;
    if (takeLetter(rest, '.')) {
        marked = true;
        takeDigits(rest, 10, plain += '.');
    }
    if (takeLetter(rest, 'e')) {
        marked = true;
        plain += takeSign(rest) ? "e-" : "e";
        takeDigits(rest, 10, plain);
    }
    if (rest == "f") {
        if (const auto value = parseNumber<float>(plain)) {
            return SnbtNumber{NbtType::Float, std::bit_cast<std::uint32_t>(*value)};
        }
    } else if (rest == "d" || (rest.empty() && marked)) {
        if (const auto value = parseNumber<double>(plain)) {
            return SnbtNumber{NbtType::Double, std::bit_cast<std::uint64_t>(*value)};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<SnbtNumber> parseSnbtNumber(std::string_view word, NbtType plain) {
    const std::string lower = lowerCase(word);
    if (lower == "true" || lower == "false") {
        return SnbtNumber{NbtType::Byte, lower == "true" ? 1U : 0U};
    }
    const std::optional<SnbtNumber> integer = parseSnbtInteger(lower, plain);
    return integer ? integer : parseSnbtReal(lower);
}

} // namespace bakestone
