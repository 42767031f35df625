#pragma once

#include <bakestone/core/image.hpp>

#include <cstddef>
#include <span>

namespace bakestone {

/// How many pixels `Image::decode` would give, from the header alone. A failure names no file.
[[nodiscard]] Result<std::size_t> measureImage(std::span<const std::byte> bytes, const Limits& limits);

/// Any PNG or TGA that `measureImage` has found that many pixels in. A failure names no file.
[[nodiscard]] Result<Image> decodeWithStb(std::span<const std::byte> bytes, std::size_t pixels);

} // namespace bakestone
