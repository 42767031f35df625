#pragma once

#include <string>
#include <string_view>

namespace bakestone {

/// Valid UTF-8 from either that or Java's form, which NBT stores: there U+0000 is C0 80, and a character past
/// U+FFFF is a pair of surrogates. A stray byte or half of a pair becomes U+FFFD.
[[nodiscard]] std::string decodeJavaUtf8(std::string_view bytes);

} // namespace bakestone
