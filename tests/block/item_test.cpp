#include "block/item_workshop.hpp"

namespace bakestone::test {
namespace {

/// Where `render` puts a point of the block.
glm::vec3 shownAt(const Item& item, ItemDisplayContext display, const glm::vec3& point) {
    PoseStack poses;
    DrawList list;
    item.render(display, {poses, list});
    return list.batches().front().matrices.at(0).transformPoint(point);
}

std::size_t placeholderQuads(const Item& item) {
    std::size_t count = 0;
    for (const ItemDisplayContext display :
         {ItemDisplayContext::Gui, ItemDisplayContext::ThirdPersonRightHand}) {
        count += static_cast<std::size_t>(
            std::ranges::count(item.quads(display), SpriteId::Missing, &BakedQuad::sprite));
    }
    return count;
}

} // namespace

TEST_CASE("A sprite is extruded, with one wall for each straight stretch of its outline") {
    Image corner(4, 4); // An L of three pixels.
    corner.at(1, 1) = corner.at(1, 2) = corner.at(2, 2) = kWhite;
    ItemWorkshop workshop;
    workshop.addSprite("corner", corner);
    const Assets assets = workshop.load();

    const std::vector<BakedQuad> quads = assets.item("t:corner").value().quads(ItemDisplayContext::None);
    REQUIRE(quads.size() == 2 + 6);
    CHECK(spansPixels(quads, {0, 0, 7.5}, {16, 16, 8.5}));
    CHECK(spansPixels(std::span(quads).subspan(2), {4, 4, 7.5}, {12, 12, 8.5}));
    const auto floor = std::ranges::find(quads, Direction::Down, &BakedQuad::direction);
    CHECK(spansPixels({floor, 1}, {4, 4, 7.5}, {12, 4, 8.5}));
    for (const BakedQuad& wall : std::span(quads).subspan(2)) {
        CHECK(wall.layer == RenderLayer::Solid); // So it shows no clear pixel.
    }
}

TEST_CASE("The display transform follows the pose, and the left hand mirrors it") {
    ItemWorkshop workshop;
    workshop.addSprite("a");
    workshop.add("models/item/tool.json", R"({"parent": "t:item/a", "display": {"thirdperson_righthand":
        {"translation": [16, 8, 0], "rotation": [90, 90, 0], "scale": [2, 2, 2]}}})");
    const Item tool = workshop.load().item("t:tool").value();

    // (0.5, 0, 0) from the centre is doubled, turned to -z about y, and then to +y about x.
    const glm::vec3 east(1.0F, 0.5F, 0.5F);
    CHECK(gap(shownAt(tool, ItemDisplayContext::ThirdPersonRightHand, east), glm::vec3(1, 1.5, 0)) < 1e-5);
    CHECK(gap(shownAt(tool, ItemDisplayContext::ThirdPersonLeftHand, east), glm::vec3(-1, -0.5, 0)) < 1e-5);
    CHECK(gap(shownAt(tool, ItemDisplayContext::Ground, east), glm::vec3(0.25, 0.125, 0)) < 1e-5);
    CHECK(gap(shownAt(tool, ItemDisplayContext::None, east), glm::vec3(0.5, 0, 0)) < 1e-5);
}

TEST_CASE("Equal items share one batch, and an empty hand adds none") {
    const Assets assets = Assets::load().value();
    PoseStack poses;
    DrawList list;
    Item().render(ItemDisplayContext::Ground, {poses, list});
    CHECK(list.batches().empty());

    for (int i = 0; i < 3; ++i) {
        assets.item("potion", {.count = i}).value().render(ItemDisplayContext::Ground, {poses, list});
    }
    REQUIRE(list.batches().size() == 1);
    CHECK(list.batches()[0].instances.size() == 3);
}

TEST_CASE("A block is held at a block's size, with its tints") {
    const Assets assets = Assets::load().value();
    const Item leaves = assets.item(assets.state("birch_leaves").value());
    CHECK(leaves.id() == ResourceId("birch_leaves"));
    CHECK(leaves.quads(ItemDisplayContext::Gui).at(0).corners()[0].color == Color::fromRgb(0x80A755));

    const Item fence = assets.item(assets.state("oak_fence").value());
    CHECK(gap(shownAt(fence, ItemDisplayContext::Ground, {1, 0.5, 0.5}), glm::vec3(0.125, 0.1875, 0)) < 1e-5);
    CHECK(assets.item(StateId::Air).empty());
}

TEST_CASE("An unknown item fails with a suggestion") {
    const Result<Item> item = Assets::load().value().item("potoin");
    REQUIRE_FALSE(item);
    CHECK(contains(item.error().message, "did you mean minecraft:potion?"));
}

TEST_CASE("Every item of the game's packs is drawn, with no placeholder", "[corpus]") {
    const std::string version = GENERATE("1.20.1", "1.21.11", "26.2");
    const Assets assets = Assets::load({corpus("packs/vanilla-" + version + ".zip")}).value();
    std::string faulty;
    for (const ResourceId& id : assets.itemIds()) {
        const Item item = assets.item(id).value();
        const bool invisible = item.quads(ItemDisplayContext::Gui).empty() && id != ResourceId("air");
        faulty += invisible || placeholderQuads(item) > 0 ? id.str() + ' ' : "";
    }
    CAPTURE(version, faulty, report(assets.diagnostics()));
    CHECK(faulty.empty());
    CHECK(assets.diagnostics().empty());
    CHECK(assets.itemIds().size() > 1200);
    CHECK(assets.item("potion").value().quads(ItemDisplayContext::Gui)[0].corners()[0].color ==
          Color::fromRgb(0x385DC6));
}

TEST_CASE("Special models lie in the same place in every version", "[corpus]") {
    const Assets newest = Assets::load({corpus("packs/vanilla-26.2.zip")}).value();
    const std::string version = GENERATE("1.20.1", "1.21.11");
    const Assets older = Assets::load({corpus("packs/vanilla-" + version + ".zip")}).value();
    for (const char* name :
         {"chest", "red_banner", "shulker_box", "dragon_head", "conduit", "shield", "trident"}) {
        CAPTURE(version, name);
        const Box wanted = boundsOfQuads(newest.item(name).value().quads(ItemDisplayContext::Head));
        CHECK(spansPixels(older.item(name).value().quads(ItemDisplayContext::Head), wanted.min * 16.0F,
                          wanted.max * 16.0F));
    }
}

} // namespace bakestone::test
