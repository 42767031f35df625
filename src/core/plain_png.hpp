#pragma once

#include "core/text.hpp"

#include <bakestone/core/image.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

namespace bakestone {

/// Decodes the kind of PNG that nearly every texture is: sound, not interlaced, and of at most 8 bits a
/// sample. Gives nothing for any other file. The caller has checked the size that its header claims.
[[nodiscard]] std::optional<Image> decodePlainPng(std::string_view file);

[[nodiscard]] inline std::uint64_t pngNumberAt(std::string_view file, std::size_t offset) {
    return octetAt(file, offset) << 24U | octetAt(file, offset + 1) << 16U | octetAt(file, offset + 2) << 8U |
           octetAt(file, offset + 3);
}

} // namespace bakestone
