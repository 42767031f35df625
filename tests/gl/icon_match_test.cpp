#include "gl/studio.hpp"
#include "support/files.hpp"

#include <bakestone/block/assets.hpp>

namespace bakestone::test {
namespace {

constexpr int kIconSide = 256;

Image drawIcon(Studio& studio, const Item& item) {
    PoseStack poses;
    studio.list.clear();
    item.render(ItemDisplayContext::Gui, {poses, studio.list}, {.light = kFullBright});
    studio.environment.lightDirections = item.guiLights();
    studio.camera = Camera::orthographic({0.0, 0.0, 10.0}, {0.0, 0.0, 0.0}, 1.0F, 1.0F, 0.0F, 20.0F);
    studio.capture.size = glm::ivec2(kIconSide);
    return studio.picture();
}

struct IconLikeness {
    double overlap = 0.0; ///< Of the silhouettes: their intersection over their union.
    double error = 0.0;   ///< The mean difference of premultiplied colour within them, of 255.

    [[nodiscard]] bool matches() const { return overlap >= 0.95 && error <= 8.0; }
};

IconLikeness compareIcons(const Image& ours, const Image& theirs) {
    constexpr int kFactor = kIconSide / 64;
    const Image small = ours.downsampled(kFactor);
    const Image reference = theirs.downsampled(kFactor);
    const auto premultiplied = [](Color c) { return glm::dvec3(c.r, c.g, c.b) * (c.a / 255.0); };
    double both = 0.0;
    double either = 0.0;
    double error = 0.0;
    for (std::size_t i = 0; i < small.pixels().size(); ++i) {
        const Color a = small.pixels()[i];
        const Color b = reference.pixels()[i];
        if (a.a > 0 || b.a > 0) {
            const glm::dvec3 difference = glm::abs(premultiplied(a) - premultiplied(b));
            both += a.a > 0 && b.a > 0 ? 1.0 : 0.0;
            either += 1.0;
            error += (difference.r + difference.g + difference.b) / 3.0;
        }
    }
    return {both / either, error / either};
}

/// Whether the game draws its icon in code.
bool isSpecialIcon(std::string_view name) {
    return std::ranges::any_of(std::array{"_banner", "chest", "conduit", "decorated_pot", "_head", "shield",
                                          "shulker_box", "_statue"},
                               [&](const char* ending) { return name.ends_with(ending); });
}

/// The reference draws statues 11 pixels above where the pack's `transformation` puts them, and puts the
/// back of a banner's cloth, which is 7% darker, on its front.
bool matchesButForReference(std::string_view name, const Image& ours, const Image& theirs) {
    constexpr int kStatueShift = 11;
    if (name.ends_with("_statue")) {
        Image lowered(kIconSide, kIconSide);
        lowered.paste(theirs.cropped({0, 0, kIconSide, kIconSide - kStatueShift}), 0, kStatueShift);
        return compareIcons(ours, lowered).matches();
    }
    const IconLikeness likeness = compareIcons(ours, theirs);
    return name == "white_banner" && likeness.overlap >= 0.95 && likeness.error <= 10.0;
}

} // namespace

TEST_CASE("A cube's icon has the inventory's shades, and a flat item's is at full brightness") {
    const Files files = {{"assets/t/textures/block/white.png", pictureFile(Image(16, 16, kWhite))},
                         {"assets/t/models/item/cube.json",
                          R"({"parent": "block/cube_all", "textures": {"all": "t:block/white"}})"},
                         {"assets/t/models/item/flat.json",
                          R"({"parent": "item/generated", "textures": {"layer0": "t:block/white"}})"}};
    const Assets assets = Assets::load({PackSource::fromMemory("white", files)}).value();
    Studio studio;

    const Image cube = drawIcon(studio, assets.item("t:cube").value());
    CHECK(near(cube.at(128, 60), kWhite, 3));
    CHECK(near(cube.at(64, 160), {166, 166, 166}, 3));
    CHECK(near(cube.at(192, 160), {102, 102, 102}, 3));
    CHECK(cube.at(2, 2).a == 0);

    const Image flat = drawIcon(studio, assets.item("t:flat").value());
    CHECK(near(flat.at(0, 0), kWhite, 3));
    CHECK(near(flat.at(255, 255), kWhite, 3));
}

TEST_CASE("Glint brightens an item's own pixels and no others") {
    Image half(16, 16);
    half.paste(Image(8, 16, {40, 40, 40}), 0, 0);
    const Files files = {
        {"assets/t/textures/item/half.png", pictureFile(half)},
        {"assets/minecraft/textures/misc/enchanted_glint_item.png", pictureFile(Image(4, 4, kBlue))},
        {"assets/t/models/item/half.json",
         R"({"parent": "item/generated", "textures": {"layer0": "t:item/half"}})"}};
    const Assets assets = Assets::load({PackSource::fromMemory("glint", files)}).value();
    Studio studio;

    const Image icon = drawIcon(studio, assets.item("t:half", {.glint = true}).value());
    CHECK(near(icon.at(64, 128), {40, 40, 40 + 143}, 3)); // 255 times 0.75 squared.
    CHECK(icon.at(192, 128) == kTransparent);
}

TEST_CASE("Icons match those of an independent renderer", "[corpus]") {
    const Assets assets = Assets::load({corpus("packs/vanilla-26.2.zip")}).value();
    Studio studio;
    std::array<int, 2> counts{}; // Ordinary, then special.
    std::array<int, 2> matches{};
    int explained = 0;
    std::string misses;
    for (const auto& [file, bytes] : readZip(corpus("expected/icons-26.2.zip"))) {
        const std::string name = file.substr(0, file.rfind('.'));
        const Image theirs = Image::decode(std::as_bytes(std::span(bytes)), file).value();
        const Image ours = drawIcon(studio, assets.item(name).value());
        const IconLikeness likeness = compareIcons(ours, theirs);
        const std::size_t kind = isSpecialIcon(name) ? 1 : 0;
        ++counts[kind];
        if (likeness.matches()) {
            ++matches[kind];
        } else {
            explained += matchesButForReference(name, ours, theirs) ? 1 : 0;
            misses += name + ": overlap " + std::to_string(likeness.overlap) + ", error " +
                      std::to_string(likeness.error) + '\n';
        }
    }
    INFO(misses);
    CHECK(counts == std::array{381, 21});
    CHECK(matches[0] >= 0.99 * counts[0]);
    CHECK(matches[1] + explained == counts[1]);
    CHECK(report(assets.diagnostics()).empty());
}

} // namespace bakestone::test
