#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace bakestone {
namespace {

/// Insertions, deletions, replacements and swaps of neighbours.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> above(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

} // namespace

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return lower;
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view kSpace = " \t\r\n";
    const std::size_t first = text.find_first_not_of(kSpace);
    return first == std::string_view::npos ? std::string_view()
                                           : text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0; !text.empty() && start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        pieces.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return pieces;
}

std::string printable(std::string_view text) {
    std::string safe;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const auto byte = static_cast<unsigned char>(text[i]);
        // UTF-8 spells the controls U+0080 to U+009F as 0xC2 and then their own value.
        const auto next = static_cast<unsigned char>(i + 1 < text.size() ? text[i + 1] : 0);
        if (byte == 0xC2 && next >= 0x80 && next <= 0x9F) {
            safe += fmt::format("\\x{:02x}", next);
            ++i;
        } else if (byte < 0x20 || byte == 0x7F) {
            safe += fmt::format("\\x{:02x}", byte);
        } else {
            safe += text[i];
        }
    }
    return safe;
}

std::string didYouMean(std::string_view name, std::span<const std::string> candidates) {
    constexpr std::size_t kLongestName = 256;
    if (name.size() > kLongestName) {
        return {};
    }
    // Only the last piece of a path counts towards the allowance: "block/a" is no typo of "block/bed".
    const std::size_t ownLength = name.size() - (name.find_last_of(":/") + 1);
    std::size_t nearest = std::clamp<std::size_t>(ownLength / 3, 1, 3) + 1;
    const std::string lower = lowerCase(name);
    const std::string* best = nullptr;
    for (const std::string& candidate : candidates) {
        const std::size_t lengthGap =
            std::max(candidate.size(), name.size()) - std::min(candidate.size(), name.size());
        if (lengthGap >= nearest || candidate == name) {
            continue;
        }
        if (const std::size_t distance = editDistance(lower, lowerCase(candidate)); distance < nearest) {
            nearest = distance;
            best = &candidate;
        }
    }
    return best != nullptr ? fmt::format("; did you mean {}?", *best) : std::string();
}

std::string pastLimit(std::string_view what, std::uint64_t amount, std::uint64_t limit,
                      std::string_view field) {
    return fmt::format("{} is {}, past the limit of {} (Limits::{})", what, amount, limit, field);
}

} // namespace bakestone
