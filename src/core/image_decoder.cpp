// stb_image for every picture but a plain PNG, and guards for what it takes on trust; docs/limits.md lists
// them.

#include "core/image_decoder.hpp"

#include "core/plain_png.hpp"
#include "core/text.hpp"

#include <bakestone/core/image.hpp>

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <utility>

namespace bakestone {
namespace {

/// For the picture that this thread is decoding: stb grows a buffer for as long as the file supplies data.
thread_local std::size_t largestStbBuffer = 0;

void* growStbBuffer(void* buffer, std::size_t size) {
    return size <= largestStbBuffer ? std::realloc(buffer, size) : nullptr;
}

} // namespace
} // namespace bakestone

// Private and with only the formats that packs use: a host's own stb_image, and its flags, stay apart from
// ours.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_MALLOC std::malloc
#define STBI_REALLOC bakestone::growStbBuffer
#define STBI_FREE std::free
#include <stb_image.h>

namespace bakestone {
namespace {

constexpr std::string_view kPngStart = "\x89PNG";

const stbi_uc* stbBytes(std::string_view file) {
    return reinterpret_cast<const stbi_uc*>(file.data());
}

int stbSize(std::string_view file) {
    return static_cast<int>(std::min<std::size_t>(file.size(), INT_MAX));
}

/// stb makes up the pixels that a TGA lacks, from whatever was in memory.
bool isWholeTga(std::string_view file, std::size_t pixels) {
    constexpr std::size_t kHeaderBytes = 18;
    const auto bytesOfDepthAt = [&](std::size_t offset) { return (octetAt(file, offset) + 7) / 8; };
    const std::size_t colours = octetAt(file, 1) != 0 ? octetAt(file, 5) | octetAt(file, 6) << 8U : 0;
    const std::size_t pixelBytes = bytesOfDepthAt(16);
    std::uint64_t end = kHeaderBytes + octetAt(file, 0) + colours * bytesOfDepthAt(7);
    if (const bool runLength = octetAt(file, 2) >= 8; !runLength) {
        return end + std::uint64_t{pixels} * pixelBytes <= file.size();
    }
    while (pixels > 0 && end < file.size()) {
        const std::size_t packet = octetAt(file, end);
        const std::size_t count = std::min(packet % 128 + 1, pixels);
        end += 1 + (packet >= 128 ? 1 : count) * pixelBytes;
        pixels -= count;
    }
    return pixels == 0 && end <= file.size();
}

/// A PNG with a short palette filled up with black, and no empty chunk of data. For an index past the
/// palette, stb gives whatever was on the stack; an empty chunk it copies to a null pointer.
std::string mendedForStb(std::string_view file) {
    constexpr std::size_t kSignature = 8;
    constexpr std::size_t kFraming = 12; // A chunk's length, type and checksum.
    constexpr std::size_t kFullPalette = 3 * 256;
    std::string mended(file.substr(0, kSignature));
    file.remove_prefix(mended.size());
    bool filled = false;
    while (file.size() >= kFraming - 4) {
        const std::uint64_t length = pngNumberAt(file, 0);
        const std::string_view type = file.substr(4, 4);
        const std::string_view chunk =
            file.substr(0, std::min<std::uint64_t>(kFraming + length, file.size()));
        if (type == "PLTE" && length < kFullPalette && !std::exchange(filled, true)) {
            std::string palette(chunk.substr(8, length));
            palette.resize(kFullPalette + 4); // With room for the checksum, which is not read.
            mended.append("\0\0\3\0PLTE", 8).append(palette);
        } else if (type != "IDAT" || length > 0) {
            mended += chunk;
        }
        file.remove_prefix(chunk.size());
    }
    return mended;
}

} // namespace

Result<std::size_t> measureImage(std::span<const std::byte> bytes, const Limits& limits) {
    const std::string_view file = asText(bytes);
    std::uint64_t pixels = 0;
    if (file.starts_with(kPngStart)) {
        // Read here, since stb will not say how large a picture is that it finds too large.
        pixels = file.substr(0, 16).find("IHDR") == 12 ? pngNumberAt(file, 16) * pngNumberAt(file, 20) : 0;
    } else if (int width = 0, height = 0;
               !file.empty() &&
               stbi_info_from_memory(stbBytes(file), stbSize(file), &width, &height, nullptr) != 0) {
        pixels = std::uint64_t{1} * width * height;
    }
    if (pixels == 0) {
        return fail("", file.empty()                   ? "the picture file is empty"
                        : file.starts_with(kPngStart)  ? "the PNG's header is damaged"
                        : file.starts_with("\xFF\xD8") ? "this is a JPEG; save it as a PNG"
                                                       : "this is not a PNG or TGA picture");
    }
    if (pixels > limits.imagePixels) {
        return fail("", pastLimit("its number of pixels", pixels, limits.imagePixels, "imagePixels"));
    }
    return pixels;
}

Result<Image> decodeWithStb(std::span<const std::byte> bytes, std::size_t pixels) {
    const auto damaged = [&](std::string_view detail) {
        return fail("", "the picture is damaged or cut short (" + std::string(detail) + ')');
    };
    const bool isPng = asText(bytes).starts_with(kPngStart);
    if (!isPng && !isWholeTga(asText(bytes), pixels)) {
        return damaged("too few pixels");
    }
    const std::string mended = isPng ? mendedForStb(asText(bytes)) : "";
    const std::string_view file = isPng ? std::string_view(mended) : asText(bytes);

    // Room to double once, both for the packed rows and for the inflated ones with their filter bytes.
    const std::size_t pixelBytes = octetAt(file, 24) == 16 ? 8 : 4;
    largestStbBuffer = 2 * (file.size() + pixels * (pixelBytes + 1)) + 65536;
    int width = 0;
    int height = 0;
    int channels = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_memory(stbBytes(file), stbSize(file), &width, &height, &channels, STBI_rgb_alpha),
        stbi_image_free);
    if (!decoded) {
        const std::string_view reason = stbi_failure_reason() != nullptr ? stbi_failure_reason() : "unknown";
        if (reason.empty() ||
            reason == "outofdata") { // It reads zeros past the end, as a chunk with no name.
            return damaged("it ends too soon");
        }
        return damaged(reason == "outofmem" ? "more data than its size allows, or too little memory"
                                            : reason);
    }
    Image image(width, height);
    std::memcpy(static_cast<void*>(image.pixels().data()), decoded.get(), image.pixels().size_bytes());
    return image;
}

Result<Image> Image::decode(std::span<const std::byte> bytes, std::string_view name, const Limits& limits) {
    Result<Image> image = measureImage(bytes, limits).and_then([&](std::size_t pixels) {
        std::optional<Image> plain = decodePlainPng(asText(bytes));
        return plain ? std::move(*plain) : decodeWithStb(bytes, pixels);
    });
    if (!image) {
        image.error().file = name;
    }
    return image;
}

} // namespace bakestone
