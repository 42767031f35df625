#pragma once

#include <algorithm>
#include <string_view>

namespace bakestone {

/// ASCII only, and with no allocation.
[[nodiscard]] inline bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    const auto lower = [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter;
    };
    return std::ranges::equal(a, b, {}, lower, lower);
}

} // namespace bakestone
