#pragma once

#include <bakestone/core/texture.hpp>

#include <filesystem>

namespace bakestone {

/// A PNG or TGA file that is in no pack. Thread-safe.
[[nodiscard]] Result<Image> loadImage(const std::filesystem::path& path, const Limits& limits = {});

/// The same, ready to draw. Each call makes a new texture, so load a picture once and share it.
[[nodiscard]] Result<Texture> loadTexture(const std::filesystem::path& path, const Limits& limits = {});

} // namespace bakestone
