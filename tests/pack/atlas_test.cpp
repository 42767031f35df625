#include "pack/atlas_builder.hpp"
#include "pack/atlas_sources.hpp"
#include "pack/mipmaps.hpp"
#include "pack/pack_stack.hpp"
#include "pack/pixel_rows.hpp"
#include "support/files.hpp"
#include "support/property.hpp"
#include "support/simd.hpp"

#include <bakestone/core/executor.hpp>
#include <bakestone/pack/pack_source.hpp>

namespace bakestone::test {
namespace {

constexpr Color kRed{255, 0, 0};
constexpr Color kGreen{0, 255, 0};
constexpr const char* kSources = "assets/minecraft/atlases/blocks.json";

/// The atlas of a pack's own sprites, which are all in the namespace "m".
struct Stitched {
    explicit Stitched(std::initializer_list<Files> packs, const Limits& limits = {}) {
        std::vector<PackSource> sources;
        sources.reserve(packs.size());
        for (const Files& files : packs) {
            sources.push_back(PackSource::fromMemory("p", files));
        }
        const PackStack stack = PackStack::open(sources, limits, diagnostics).value();
        SpriteRecipes recipes = listAtlasSprites(stack);
        std::erase_if(recipes, [](const auto& recipe) { return recipe.first.nameSpace() != "m"; });
        ThreadPool callerOnly(0);
        atlas = AtlasBuilder::build(recipes, limits, stack.budget(), diagnostics, callerOnly).value().atlas;
    }

    [[nodiscard]] const Sprite& sprite(const ResourceId& name) const {
        REQUIRE(atlas.find(name) != nullptr);
        return *atlas.find(name);
    }
    [[nodiscard]] std::vector<Image> frames(const ResourceId& name) const {
        return atlas.frames(sprite(name).id);
    }

    Diagnostics diagnostics;
    Atlas atlas;
};

std::string texturePath(const std::string& name) {
    return "assets/m/textures/" + name + ".png";
}

/// Red above green.
Image twoFrames(int width, int height) {
    Image strip(width, 2 * height, kRed);
    strip.paste(Image(width, height, kGreen), 0, height);
    return strip;
}

Stitched stitchStrip(const std::string& meta, const Image& strip = twoFrames(16, 16)) {
    return Stitched(
        {Files{{texturePath("block/a"), pictureFile(strip)}, {texturePath("block/a") + ".mcmeta", meta}}});
}

} // namespace

TEST_CASE("no mip level mixes two sprites, whatever their sizes") {
    checkProperty(
        [] {
            Files files;
            const int count = anyInt(2, 8);
            const auto colourOf = [](int i) { return Color::fromRgb(0x102030 + 0x111111 * i); };
            for (int i = 0; i < count; ++i) {
                files[texturePath("block/" + std::to_string(i))] =
                    pictureFile(Image(anyInt(1, 50), anyInt(1, 50), colourOf(i)));
            }
            const Stitched stitched({files});
            const auto levels = stitched.atlas.texture().levels();
            RC_ASSERT(levels.size() == 5U);
            for (int i = 0; i < count; ++i) {
                // Even a little outside the sprite, where multisampling looks.
                const PixelRect area = stitched.atlas.find("m:block/" + std::to_string(i))->area;
                for (std::size_t level = 0; level < levels.size(); ++level) {
                    for (const int x : {area.x - 8, area.x, area.x + area.width + 7}) {
                        for (const int y : {area.y - 8, area.y, area.y + area.height + 7}) {
                            RC_ASSERT(levels[level].at(x >> level, y >> level) == colourOf(i));
                        }
                    }
                }
            }
        },
        20);
}

TEST_CASE("HD, odd and tall still sprites keep every pixel") {
    Image detailed(512, 512, kRed);
    detailed.at(301, 77) = kGreen;
    const Stitched stitched({Files{{texturePath("block/hd"), pictureFile(detailed)},
                                   {texturePath("block/odd"), pictureFile(twoFrames(40, 20))},
                                   {texturePath("item/tall"), pictureFile(twoFrames(16, 16))}}});
    CHECK((stitched.frames("m:block/hd") == std::vector{detailed}));
    CHECK((stitched.frames("m:block/odd") == std::vector{twoFrames(40, 20)}));
    CHECK((stitched.frames("m:item/tall") == std::vector{twoFrames(16, 16)}));
    CHECK(stitched.atlas.texture().levels().size() == 5);
}

TEST_CASE("a cutout's mipmaps keep its coverage and have no dark fringe") {
    Image sparse(32, 32);
    unsigned seed = 1;
    for (Color& pixel : sparse.pixels()) {
        seed = seed * 1664525U + 1013904223U;
        pixel = seed >> 24U < 80 ? kGreen : kTransparent; // Averaged, hardly any pixel would reach one half.
    }
    const auto levels = mipChain(sparse, 5, RenderLayer::Cutout);
    for (const Image& level : std::span(levels).first(3)) {
        const auto pixels = level.pixels();
        const auto covered = static_cast<double>(std::count(pixels.begin(), pixels.end(), kGreen));
        CHECK(covered / static_cast<double>(pixels.size()) == Approx(80.0 / 256).margin(0.1));
        CHECK(std::all_of(pixels.begin(), pixels.end(), [](Color pixel) { return pixel.g == 255; }));
    }
}

TEST_CASE("an .mcmeta chooses how a cutout's mipmaps are made") {
    // Of its 2 x 2 squares, a quarter each have 3, 2, 1 and 0 pixels covered: 3/8 of all. So at the next
    // level those of 3 and 2 stay, and the alpha that a texel needs is 96, halfway from 64 to 128.
    Image leaves(16, 16);
    for (int y = 0; y < 16; ++y) {
        for (int x = 0; x < 16; ++x) {
            leaves.at(x, y) = x % 2 + 2 * (y % 2) < 3 - x / 2 % 4 ? kGreen : kTransparent;
        }
    }
    const auto secondLevel = [&](const std::string& settings) {
        const Stitched stitched = stitchStrip(R"({"texture": {)" + settings + "}}", leaves);
        CHECK(stitched.diagnostics.empty());
        const PixelRect area = stitched.sprite("m:block/a").area;
        return stitched.atlas.texture().levels()[1].cropped({area.x / 2, area.y / 2, 4, 1});
    };
    const auto alphas = [&](const std::string& settings) {
        const Image row = secondLevel(settings);
        return std::vector<int>{row.at(0, 0).a, row.at(1, 0).a, row.at(2, 0).a, row.at(3, 0).a};
    };
    CHECK(alphas("") == std::vector{255, 255, 0, 0});
    CHECK(alphas(R"("mipmap_strategy": "cutout")") == std::vector{255, 255, 0, 0});
    CHECK(alphas(R"("mipmap_strategy": "mean")") == std::vector{192, 128, 64, 0});
    CHECK(alphas(R"("mipmap_strategy": "strict_cutout")") == std::vector{255, 0, 0, 0}); // It needs 160.
    CHECK(alphas(R"("alpha_cutoff_bias": 0.2)") == std::vector{255, 255, 255, 0});       // It needs 58.
    CHECK(alphas(R"("alpha_cutoff_bias": -0.2)") == std::vector{255, 0, 0, 0});          // It needs 134.
    // Half of the light is 255 * 0.5^(1/2.2).
    CHECK(static_cast<int>(secondLevel(R"("mipmap_strategy": "dark_cutout")").at(1, 0).g) == 186);
    CHECK(secondLevel("").at(1, 0) == kGreen);
    CHECK(contains(report(stitchStrip(R"({"texture": {"mipmap_strategy": "blurry"}})").diagnostics),
                   "\"blurry\" is none of"));
}

TEST_CASE("a sheet that is no whole number of frames is one that the game refuses") {
    const Stitched stitched = stitchStrip(R"({"animation": {}})", Image(16, 40, kRed));
    CHECK(contains(report(stitched.diagnostics), "16x40, which is not a whole number of 16x16 frames"));
    CHECK(stitched.frames("m:block/a").size() == 2);
}

TEST_CASE("a sprite that proves damaged only after it has a place is the missing one") {
    std::string cut = pictureFile(Image(4096, 2049, kRed));
    cut.resize(cut.size() / 2);
    const Stitched stitched({Files{{texturePath("block/cut"), cut},
                                   {texturePath("block/whole"), pictureFile(twoFrames(16, 8))}}});
    CHECK(stitched.sprite("m:block/cut").id == SpriteId::Missing);
    CHECK(contains(report(stitched.diagnostics), "cut.png: error"));
    CHECK((stitched.frames("m:block/whole") == std::vector{twoFrames(16, 8)}));
}

TEST_CASE("halving a picture of any size weights each colour by its alpha") {
    checkProperty([] {
        Image image(anyInt(1, 19), anyInt(1, 3));
        for (Color& pixel : image.pixels()) {
            pixel = Color::fromRgb(anyInt(0, 0xFFFFFF)).withAlpha(std::clamp(anyInt(-400, 500), 0, 255));
        }
        const Image half = halved(image);
        const RenderLayer layer = layerOfPixels(image, {0, 0, image.width(), image.height()});
        const std::vector<Image> levels = mipChain(image, 3, layer);
        forEachVectorUnit([&] {
            RC_ASSERT(halved(image) == half);
            RC_ASSERT(layerOfPixels(image, {0, 0, image.width(), image.height()}) == layer);
            RC_ASSERT(mipChain(image, 3, layer) == levels);
        });
        RC_ASSERT(half.size() == (image.size() + 1) / 2);
        for (int place = 0; place < half.width() * half.height(); ++place) {
            const glm::ivec2 at(place % half.width(), place / half.width());
            glm::dvec3 plain(0.0);
            glm::dvec3 weighted(0.0);
            double alphas = 0.0;
            for (const glm::ivec2 corner : {glm::ivec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
                const glm::ivec2 from = glm::min(2 * at + corner, image.size() - 1);
                const Color pixel = image.at(from.x, from.y);
                plain += glm::dvec3(pixel.r, pixel.g, pixel.b);
                weighted += glm::dvec3(pixel.r, pixel.g, pixel.b) * static_cast<double>(pixel.a);
                alphas += pixel.a;
            }
            const Color mean = half.at(at.x, at.y);
            RC_ASSERT(gap(glm::dvec3(mean.r, mean.g, mean.b), alphas > 0 ? weighted / alphas : plain / 4.0) <=
                      0.5);
            RC_ASSERT(mean.a == std::ceil(alphas / 4.0));
        }
    });
}

TEST_CASE("the layer of a region comes from its pixels in every frame") {
    Image strip(16, 32, kRed);
    strip.at(0, 0) = kTransparent;
    strip.at(15, 31) = kRed.withAlpha(100);
    const Stitched stitched = stitchStrip(R"({"animation": {}})", strip);
    const SpriteId id = stitched.sprite("m:block/a").id;
    CHECK(stitched.atlas.layerOf(id, {1, 1}, {15, 15}) == RenderLayer::Solid);
    CHECK(stitched.atlas.layerOf(id, {8, 8}, {0, 0}) == RenderLayer::Cutout);
    CHECK(stitched.atlas.layerOf(id, {8, 8}, {40, 40}) == RenderLayer::Translucent);
}

TEST_CASE("an animated sprite shows one frame and advances with time") {
    const Stitched stitched = stitchStrip(R"({"animation": {"frametime": 2, "interpolate": true}})");
    const Sprite& sprite = stitched.sprite("m:block/a");
    CHECK(sprite.area.height == 16);
    const TextureAnimation& animation = stitched.atlas.texture().animations()[sprite.animation.value()];
    const auto colourAt = [&](int tick, std::size_t level) {
        Image scratch;
        return animation.imageAt(animation.momentAt((tick + 0.25) / 20), level, scratch).at(0, 0);
    };
    CHECK(colourAt(0, 0) == kRed);
    CHECK(std::abs(colourAt(1, 0).g - 128) <= 1);
    CHECK(colourAt(2, 4) == kGreen);
    CHECK(colourAt(4, 0) == kRed);
}

TEST_CASE("an .mcmeta sets the size and order of frames") {
    CHECK((stitchStrip(R"({"animation": {"height": 4}})", twoFrames(16, 4)).frames("m:block/a") ==
           std::vector{Image(16, 4, kRed), Image(16, 4, kGreen)}));
    CHECK(stitchStrip(R"({"texture": {"blur": true}})").sprite("m:block/a").area.height == 32);
    CHECK(stitchStrip(R"({"animation": {"width": 0}})").diagnostics.size() == 1);

    const Stitched untidy = stitchStrip(R"({"animation": {"frames": [{"index": 1, "time": 7}, 5, 6, 0,]}})");
    const auto& steps = untidy.atlas.texture().animations().front().steps;
    REQUIRE(steps.size() == 2);
    CHECK(steps[0].ticks == 7);
    CHECK(untidy.frames("m:block/a")[steps[0].frame].at(0, 0) == kGreen);
    CHECK(untidy.diagnostics.size() == 2);
    CHECK(contains(report(untidy.diagnostics), "frame 5 is dropped"));
}

TEST_CASE("an .mcmeta under the picture's pack does not count") {
    const Stitched stitched({Files{{texturePath("block/a") + ".mcmeta", R"({"animation": {}})"}},
                             Files{{texturePath("block/a"), pictureFile(twoFrames(16, 16))}}});
    CHECK_FALSE(stitched.sprite("m:block/a").animation);
}

TEST_CASE("every kind of atlas source runs, in order") {
    Image base(2, 1, kRed.withAlpha(128));
    base.at(1, 0) = kWhite;
    const Stitched stitched(
        {Files{{texturePath("custom/a"), pictureFile(Image(2, 2, kRed))},
               {texturePath("custom/gone"), pictureFile(Image(2, 2, kRed))},
               {texturePath("sheet"), pictureFile(twoFrames(8, 4))},
               {texturePath("base"), pictureFile(base)},
               {texturePath("key"), pictureFile(Image(1, 1, kRed))},
               {texturePath("jade"), pictureFile(Image(1, 1, kGreen.withAlpha(128)))},
               {kSources,
                R"({"sources": [{"type": "minecraft:directory", "source": "custom", "prefix": "c/"}]})"}},
         {{kSources, R"({"sources": [
        {"type": "filter", "pattern": {"path": "gone"}},
        {"type": "single", "resource": "m:key", "sprite": "m:renamed"},
        {"type": "unstitch", "resource": "m:sheet", "divisor_x": 2, "divisor_y": 2, "regions": [
            {"sprite": "m:part", "x": 1, "y": 1, "width": 1, "height": 1},
            {"sprite": "m:outside", "x": 1, "y": 1, "width": 2, "height": 1}]},
        {"type": "paletted_permutations", "textures": ["m:base"], "palette_key": "m:key",
         "permutations": {"jade": "m:jade"}}]})"}}});
    CHECK(stitched.atlas.find("m:c/a") != nullptr);
    CHECK(stitched.atlas.find("m:c/gone") == nullptr);
    CHECK(stitched.sprite("m:renamed").area.width == 1);
    CHECK((stitched.frames("m:part") == std::vector{Image(4, 4, kGreen)}));
    CHECK(stitched.frames("m:base_jade")[0].at(0, 0) == kGreen.withAlpha(64));
    CHECK(stitched.frames("m:base_jade")[0].at(1, 0) == kWhite);
    CHECK(stitched.sprite("m:outside").id == SpriteId::Missing);
    CHECK(stitched.diagnostics.size() == 1);
    CHECK(contains(report(stitched.diagnostics), "blocks.json:6: error: this region"));
}

TEST_CASE("an atlas past the limit is scaled down, the largest sprites first") {
    const Stitched stitched({Files{{texturePath("block/big"), pictureFile(Image(256, 256, kRed))},
                                   {texturePath("block/small"), pictureFile(Image(16, 16, kGreen))}}},
                            {.atlasSide = 128});
    CHECK(stitched.sprite("m:block/big").area.width == 64);
    CHECK(stitched.sprite("m:block/small").area.width == 16);
    CHECK(stitched.atlas.texture().image().width() <= 128);
    CHECK(contains(report(stitched.diagnostics), "warning: the sprites do not fit"));
}

} // namespace bakestone::test
