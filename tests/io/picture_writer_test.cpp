#include "core/text.hpp"
#include "data/big_endian.hpp"
#include "support/files.hpp"
#include "support/test.hpp"

#include <bakestone/io/picture_writer.hpp>

namespace bakestone::test {
namespace {

/// Rows of noise between repeated ones.
Image speckledImage(int width, int height) {
    Image image(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            image.at(x, y) = Color::fromArgb(static_cast<std::uint32_t>(y / 2 * 131 + x / 3) * 0x9E3779B1U);
        }
    }
    return image;
}

struct PngChunk {
    std::string type;
    std::span<const std::byte> data;

    [[nodiscard]] int wordAt(std::size_t at) const {
        return static_cast<int>(loadBigEndian<std::uint32_t>(&data[at]));
    }
    [[nodiscard]] double delay() const {
        return 1.0 * loadBigEndian<std::uint16_t>(&data[20]) / loadBigEndian<std::uint16_t>(&data[22]);
    }
};

std::vector<PngChunk> pngChunks(std::span<const std::byte> file) {
    std::vector<PngChunk> chunks;
    for (std::size_t at = 8; at < file.size(); at += 12 + chunks.back().data.size()) {
        const std::size_t size = loadBigEndian<std::uint32_t>(&file[at]);
        chunks.push_back({std::string(asText(file.subspan(at + 4, 4))), file.subspan(at + 8, size)});
    }
    return chunks;
}

} // namespace

TEST_CASE("A PNG decodes to the same pixels") {
    for (const Image& image : {speckledImage(1, 1), speckledImage(1, 9), speckledImage(37, 20)}) {
        CHECK(Image::decode(encodePng(image), "a.png").value() == image);
    }
    // The last chunk has no data, so its checksum is the same in every PNG.
    CHECK(asText(encodePng(Image(1, 1))).ends_with("IEND\xAE\x42\x60\x82"));
}

TEST_CASE("A PNG is written into new folders, and a failure names the file") {
    TempDir folder;
    const Image image = speckledImage(4, 4);
    REQUIRE(writePng(folder.path() / "a/b.png", image));
    CHECK(readText(folder.path() / "a/b.png") == asText(encodePng(image)));
    CHECK(contains(writePng(folder.path() / "a/b.png/c.png", image).error().file, "c.png"));
}

TEST_CASE("An APNG loops, and each later frame replaces only what changed") {
    const Image first = speckledImage(8, 8);
    Image second = first;
    second.at(2, 3) = second.at(4, 4) = kTransparent;
    AnimatedPng animation;
    animation.addFrame(first, 1.0 / 30.0);
    animation.addFrame(second, 0.05);
    animation.addFrame(second, 90.0);
    const std::vector<std::byte> file = animation.encode();
    CHECK(Image::decode(file, "a.png").value() == first);

    const std::vector<PngChunk> chunks = pngChunks(file);
    std::string types;
    for (const PngChunk& chunk : chunks) {
        types += chunk.type + ' ';
    }
    REQUIRE(types == "IHDR acTL fcTL IDAT fcTL fdAT fcTL fdAT IEND ");
    CHECK(chunks[1].wordAt(0) == 3);
    CHECK(chunks[1].wordAt(4) == 0);
    CHECK(std::vector{chunks[2].wordAt(0), chunks[4].wordAt(0), chunks[5].wordAt(0), chunks[6].wordAt(0),
                      chunks[7].wordAt(0)} == std::vector{0, 1, 2, 3, 4});
    CHECK(chunks[2].delay() == Approx(1.0 / 30.0));
    CHECK(chunks[6].delay() == Approx(90.0));

    const PngChunk& control = chunks[4];
    const PixelRect area{control.wordAt(12), control.wordAt(16), control.wordAt(4), control.wordAt(8)};
    CHECK(area == PixelRect{2, 3, 3, 2});
    CHECK(control.data[25] == std::byte{0}); // not blended, so a pixel can turn transparent
    const std::vector<std::byte> still = encodePng(second.cropped(area));
    CHECK(asText(chunks[5].data.subspan(4)) == asText(pngChunks(still)[1].data));
}

TEST_CASE("An APNG holds any number of frames, of any size") {
    const Image large = speckledImage(400, 400);
    AnimatedPng animation;
    animation.addFrame(Image(400, 400), 1.0);
    animation.addFrame(large, 1.0);
    const std::vector<std::byte> still = encodePng(large);
    std::string expected;
    for (const PngChunk& chunk : pngChunks(still)) {
        expected += chunk.type == "IDAT" ? asText(chunk.data) : "";
    }
    REQUIRE(pngChunks(still).size() > 3);
    const std::vector<std::byte> file = animation.encode();
    CHECK((asText(pngChunks(file).at(5).data.subspan(4)) == expected));

    AnimatedPng lengthy;
    for (int frame = 0; frame < 1200; ++frame) {
        lengthy.addFrame(Image(1, 1, kWhite), 1.0);
    }
    CHECK(std::ranges::count(pngChunks(lengthy.encode()), "fcTL", &PngChunk::type) == 1200);
    CHECK(Image::decode(lengthy.encode(), "a.png").value() == Image(1, 1, kWhite));
}

} // namespace bakestone::test
