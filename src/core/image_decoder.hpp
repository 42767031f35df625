#pragma once

#include <bakestone/core/limits.hpp>
#include <bakestone/core/result.hpp>

#include <cstddef>
#include <span>

namespace bakestone {

/// How many pixels `Image::decode` would give, from the header alone. A failure names no file.
[[nodiscard]] Result<std::size_t> measureImage(std::span<const std::byte> bytes, const Limits& limits);

} // namespace bakestone
