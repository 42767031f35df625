#pragma once

#include "core/files.hpp"

#include <bakestone/core/image.hpp>

#include <string>

namespace bakestone {

/// `path` is in UTF-8.
[[nodiscard]] inline Result<Image> readImageFile(const std::string& path, const Limits& limits) {
    return readFile(std::u8string(path.begin(), path.end()), limits).and_then([&](const auto& bytes) {
        return Image::decode(bytes, path, limits);
    });
}

} // namespace bakestone
