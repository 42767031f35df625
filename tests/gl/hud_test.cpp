#include "block_studio.hpp"

#include <bakestone/block/hud_items.hpp>

namespace bakestone::test {
namespace {

/// "!" is a bar 1 wide and 8 high, and "?" is a block 5 wide and 2 high.
Font barFont() {
    Image sheet(128, 48);
    sheet.paste(Image(1, 8, kWhite), 8, 0);
    sheet.paste(Image(5, 2, kWhite), 15 * 8, 8);
    return Font(Texture(std::move(sheet)));
}

struct HudStudio : Studio {
    Hud hud;

    Image screen() {
        return renderer
            .capture(capture,
                     [&] {
                         renderer.draw(camera, environment, list);
                         renderer.draw(hud);
                     })
            .value();
    }
};

TEST_CASE("A font measures its characters by their pixels") {
    const Font font = barFont();
    CHECK(font.measure("") == glm::vec2(0, 0));
    CHECK(font.measure("!") == glm::vec2(1, 9));
    CHECK(font.measure("! ?") == glm::vec2(1 + 1 + 3 + 1 + 5, 9));
    CHECK(font.measure("!\r\n\xE2\x82\xAC\t") == glm::vec2(11, 18)); // A euro sign and a tab show as "??".
}

TEST_CASE_METHOD(HudStudio, "Flat things cover the world and each other in the order added") {
    capture.supersample = GENERATE(1, 2);
    list.addQuad(wall(kGreen, 9.9F), kPlain);
    hud.addRect({1, 2, 4, 2}, kRed);
    hud.addImage({4, 3, 2, 2}, textureOf(2, {kBlack, kBlue, kBlack, kWhite}), kWhite,
                 {0.5F, 0.0F, 1.0F, 1.0F});
    hud.addRect({4, 3, 1, 1}, kRed.withAlpha(128));
    const Image image = screen();
    CHECK(countOf(image, kRed) == 7);
    CHECK_COLOR(image.at(1, 2), kRed);
    CHECK_COLOR(image.at(4, 3), {128, 0, 127});
    CHECK_COLOR(image.at(5, 4), kWhite);
    hud.clear();
    CHECK(countOf(screen(), kGreen) == 64);
}

TEST_CASE_METHOD(HudStudio, "Text is placed, scaled, aligned and shadowed to the pixel") {
    capture.size = {32, 40};
    hud.addText(barFont(), "!?\n!", {20, 1},
                {.color = kRed, .scale = 2.0F, .align = TextAlign::Right, .shadow = true});
    const Image image = screen();
    CHECK(countOf(image, kRed) == 4 * (8 + 10 + 8));
    CHECK(countOf(image.cropped({6, 1, 2, 16}), kRed) == 32);
    CHECK(countOf(image.cropped({10, 1, 10, 4}), kRed) == 40);
    CHECK(countOf(image.cropped({18, 19, 2, 16}), kRed) == 32);
    CHECK(countOf(image.cropped({20, 21, 2, 16}), {64, 0, 0}) == 32);
}

TEST_CASE_METHOD(HudStudio, "A scene has its own rectangle, camera and depth") {
    list.addQuad(wall(kGreen, 9.9F), kPlain);
    DrawList& scene = hud.addScene({6, 1, 4, 4}, camera);
    scene.addQuad(wall(kWhite, 1.0F), {.texture = textureOf(2, {kRed, kWhite}), .lighting = Lighting::Unlit});
    scene.addQuad(wall(kBlue), kPlain);
    hud.addRect({7, 4, 1, 1}, kBlack);
    hud.addScene({40, 0, 4, 4}, camera).addQuad(wall(kBlue), kPlain);
    const Image image = screen();
    CHECK(countOf(image.cropped({6, 1, 2, 4}), kRed) == 7);
    CHECK_COLOR(image.at(7, 4), kBlack);
    CHECK(countOf(image, kGreen) == 56);
}

TEST_CASE_METHOD(HudStudio, "An item's icon has the inventory's shading, translucent or not") {
    const BlockStudio blocks;
    context.makeCurrent();
    capture.size = {40, 32};
    const Item item = blocks.assets.item(blocks.state(GENERATE("red", "red_glass")));
    addItemIcon(hud, item, {8, 0, 32, 32});
    const Image image = screen();
    CHECK(near(image.at(24, 8).withAlpha(255), {252, 0, 0}, 2));
    CHECK(near(image.at(16, 19).withAlpha(255), {164, 0, 0}, 2));
    CHECK(near(image.at(32, 19).withAlpha(255), {101, 0, 0}, 2));
}

TEST_CASE_METHOD(Studio, "A name tag faces the camera and stands on its point") {
    capture.size = {16, 16};
    camera =
        Camera::orthographic({-5.0, 70.0, 3.0}, {0.0, 70.0, 3.0}, 0.4F, 1.0F); // One of its pixels to ours.
    list.clear({0.0, 64.0, 0.0});
    barFont().addNameTag(list, "!!!!", {0.0, 69.9, 3.0}, camera, kRed);
    const Image image = picture();
    CHECK(countOf(image, kRed) == 32);
    CHECK(countOf(image.cropped({0, 4, 16, 8}), kRed) == 32);
    CHECK(countOf(image, kBlack.withAlpha(96)) == 9 * 9 - 32);
}

} // namespace
} // namespace bakestone::test
