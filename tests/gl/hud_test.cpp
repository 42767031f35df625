#include "block_studio.hpp"

#include <bakestone/block/hud_items.hpp>

#include <numeric>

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

/// An icon in a viewport of its own, which needs no thought for order or clipping.
void addIconAsScene(Hud& hud, const Item& item, const PixelRect& area) {
    const Camera front = Camera::orthographic({0.0, 0.0, 16.0}, glm::dvec3(0.0), 1.0F, 1.0F, 0.0F, 32.0F);
    PoseStack poses;
    DrawList& list = hud.addScene(area, front, {.lightDirections = item.guiLights()});
    item.render(ItemDisplayContext::Gui, {poses, list}, {.light = kFullBright});
}

TEST_CASE_METHOD(HudStudio, "90 slots with counts take few draw calls, and look as if drawn one by one") {
    const Assets assets =
        Assets::load({PackSource::fromMemory(
                         "p", {{"assets/t/items/big.json", R"({"model":{"type":"model","model":"t:big"}})"},
                               {"assets/t/models/big.json", R"({"parent":"block/oak_planks",
                                 "display":{"gui":{"rotation":[30,225,0],"scale":[0.9,0.9,0.9]}}})"}})})
            .value();
    const int pitch = GENERATE(36, 26); // At 26, each icon covers part of the icons and counts before it.
    std::vector<Item> items;
    items.reserve(7);
    for (const char* id : {"grass_block", "apple", "oak_stairs", "t:big", "potion"}) {
        items.push_back(assets.item(id).value());
    }
    if (pitch > 32) {
        items.push_back(assets.item("red_stained_glass").value());
        items.push_back(assets.item("diamond_sword", {.glint = true}).value());
    }
    const Font font = builtinFont(assets);
    capture.size = {9 * pitch + 16, 10 * pitch + 16};
    const auto inventory = [&](auto addIcon) {
        hud.clear();
        hud.addRect({0, 0, 400, 400}, {40, 40, 60, 200});
        for (int slot = 0; slot < 90; ++slot) {
            const glm::ivec2 at = glm::ivec2(slot % 9, slot / 9) * pitch;
            if (pitch > 32) {
                hud.addRect({at.x, at.y, 34, 34}, {139, 139, 139, 200});
            }
            addIcon(hud, items[static_cast<std::size_t>(slot) % items.size()], PixelRect{at.x, at.y, 32, 32});
            hud.addText(font, std::to_string(slot), at + glm::ivec2(32, 18),
                        {.scale = 2, .align = TextAlign::Right, .shadow = true});
        }
        hud.addRect({20, 20, 60, 30}, kRed.withAlpha(128)); // A tooltip.
        return screen();
    };
    const Image oneByOne = inventory(addIconAsScene);
    CHECK(renderer.stats().drawCalls > 180);
    const Image batched = inventory(addItemIcon);
    CHECK(renderer.stats().drawCalls < 10);
    // A pixel whose centre is on the edge of a face or a texel may round either way.
    CHECK(std::inner_product(batched.pixels().begin(), batched.pixels().end(), oneByOne.pixels().begin(), 0,
                             std::plus(), [](Color a, Color b) { return near(a, b) ? 0 : 1; }) < 20);
}

TEST_CASE_METHOD(HudStudio, "More icons than one depth range holds keep their order") {
    const BlockStudio blocks;
    context.makeCurrent();
    const Item red = blocks.assets.item(blocks.state("red"));
    for (int i = 0; i < 512; ++i) {
        addItemIcon(hud, red, {0, 0, 8, 8});
    }
    addItemIcon(hud, blocks.assets.item(blocks.state("green")), {0, 0, 8, 8});
    CHECK(near(screen().at(4, 2), {0, 252, 0}, 2));
}

TEST_CASE_METHOD(Studio, "Text takes the light that it is given") {
    environment.timeOfDay = 0.0F;
    const auto colorIn = [&](std::optional<Light> light) {
        list.clear();
        barFont().addText(list, "!", glm::mat4(1.0F), {.light = light, .finish = TextFinish::Standing});
        return picture().at(5, 5);
    };
    CHECK_COLOR(colorIn({}), kWhite);
    CHECK(colorIn(kFullBright).r > 245);
    CHECK(colorIn(Light{0, 0}).r < 60);
    CHECK(colorIn(Light{0, 0}).a == 255);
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
