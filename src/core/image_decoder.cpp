#include "core/text.hpp"

#include <bakestone/core/image.hpp>

// Private and with only the formats that packs use: a host's own stb_image, and its flags, stay apart from
// ours.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#include <stb_image.h>

#include <climits>
#include <cstring>
#include <memory>

namespace bakestone {

Result<Image> Image::decode(std::span<const std::byte> bytes, std::string_view name, const Limits& limits) {
    const auto refuse = [&](std::string cause) { return fail(std::string(name), std::move(cause)); };
    if (bytes.empty()) {
        return refuse("the picture file is empty");
    }
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int size = static_cast<int>(std::min<std::size_t>(bytes.size(), INT_MAX));
    const bool isPng = asText(bytes).starts_with("\x89PNG");

    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(data, size, &width, &height, nullptr) == 0) {
        return refuse(isPng ? "the PNG's header is damaged, or its size is absurd"
                      : asText(bytes).starts_with("\xFF\xD8") ? "this is a JPEG; save it as a PNG"
                                                              : "this is not a PNG or TGA picture");
    }
    const std::uint64_t pixels = static_cast<std::uint64_t>(width) * static_cast<std::uint64_t>(height);
    if (pixels > limits.imagePixels) {
        return refuse(pastLimit("its number of pixels", pixels, limits.imagePixels, "imagePixels"));
    }

    int channels = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_memory(data, size, &width, &height, &channels, STBI_rgb_alpha), stbi_image_free);
    if (!decoded) {
        const char* reason = stbi_failure_reason();
        return refuse(std::string("the picture is damaged or cut short (") +
                      (reason != nullptr ? reason : "unknown") + ')');
    }
    Image image(width, height);
    std::memcpy(static_cast<void*>(image.pixels_.data()), decoded.get(), image.pixels().size_bytes());
    return image;
}

} // namespace bakestone
