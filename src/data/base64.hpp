#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace bakestone {

/// Skips what is not a digit of base 64, such as padding and line breaks.
[[nodiscard]] std::vector<std::byte> decodeBase64(std::string_view text);

} // namespace bakestone
