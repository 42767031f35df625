#include <bakestone/core/image_file.hpp>

#include "core/files.hpp"

#include <utility>

namespace bakestone {

Result<Image> loadImage(const std::filesystem::path& path, const Limits& limits) {
    return readFile(path, limits).and_then([&](const std::vector<std::byte>& bytes) {
        return Image::decode(bytes, displayName(path), limits);
    });
}

Result<Texture> loadTexture(const std::filesystem::path& path, const Limits& limits) {
    return loadImage(path, limits).map([](Image image) { return Texture(std::move(image)); });
}

} // namespace bakestone
