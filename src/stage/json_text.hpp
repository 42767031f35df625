#pragma once

#include <span>
#include <string>
#include <string_view>

namespace bakestone {

/// In quotes. Bytes that are not UTF-8 become U+FFFD, so a name from any file stays valid JSON.
[[nodiscard]] std::string jsonString(std::string_view text);

/// In brackets, each with the fewest digits that give it back.
[[nodiscard]] std::string jsonNumbers(std::span<const float> numbers);

/// Values or members that are JSON already, between commas.
[[nodiscard]] std::string jsonList(std::span<const std::string> pieces);

} // namespace bakestone
