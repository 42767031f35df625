#include "entity_yard.hpp"

#include <fmt/format.h>

namespace bakestone::test {
namespace {

/// Grass, but for fire in its top left corner.
Result<MapColors> cornerMap(std::int32_t id) {
    if (id >= 900) {
        return id == 900 ? MapColors() : MapColors(5);
    }
    MapColors colors(std::size_t{kMapSide} * kMapSide, 1 * 4 + 2);
    colors[0] = 4 * 4 + 0;
    return colors;
}

std::string framedMap(int id, std::string_view more = "") {
    return fmt::format("{{Facing:3,Item:{{id:stick,components:{{map_id:{}}}}},{}}}", id, more);
}

TEST_CASE("A frame lies against the wall of its cell, wherever in that cell it was saved") {
    EntityYard yard;
    // 12 pixels square and one thick.
    CHECK(boxGap(yard.draw("item_frame", {2.5, 3.5, 4.03}, "{Facing:3}"), {2.125, 3.125, 4},
                 {2.875, 3.875, 4.0625}) < 1e-3);
    CHECK(boxGap(yard.draw("item_frame", {2, 3, 4}, "{Facing:4}"), {2.9375, 3.125, 4.125},
                 {3, 3.875, 4.875}) < 1e-3);
    CHECK(boxGap(yard.draw("glow_item_frame", {2, 3, 4}, "{Facing:1}"), {2.125, 3, 4.125},
                 {2.875, 3.0625, 4.875}) < 1e-3);
    CHECK(boxGap(yard.draw("item_frame", {2, 3, 4}, "{Rotation:[0f,90f]}"), {2.125, 3.9375, 4.125},
                 {2.875, 4, 4.875}) < 1e-3);
    // A block is half its size when fixed, and halved again in a frame.
    CHECK(boxGap(yard.draw("item_frame", {0, 0, 0}, "{Facing:3,Invisible:1,Item:{id:stone}}"),
                 {0.375, 0.375, -0.125}, {0.625, 0.625, 0.125}) < 1e-3);
    CHECK(yard.draw("item_frame", {0, 0, 0}, "{Facing:3,Invisible:1,ItemRotation:1,Item:{id:stone}}").max.y ==
          Approx(0.5 + 0.125 * std::sqrt(2.0)).margin(1e-3));
    CHECK(yard.faults() == "");
}

TEST_CASE("A map fills its frame, reads from the front and turns clockwise") {
    EntityYard yard;
    yard.options.maps = cornerMap;
    constexpr Color kDarkFire{180, 0, 0};
    CHECK(yard.draw("item_frame", {0, 0, 0}, framedMap(1)).size().x == Approx(1.0).margin(1e-3));
    CHECK(yard.seenFromSouth(0.004F, 0.996F).first == kDarkFire);
    CHECK(yard.seenFromSouth(0.996F, 0.996F).first == Color::fromRgb(0x7FB238));
    yard.draw("glow_item_frame", {0, 0, 0}, framedMap(1, "ItemRotation:5"));
    CHECK(yard.seenFromSouth(0.996F, 0.996F) == std::pair(kDarkFire, Light{13, 15}));
    CHECK(yard.faults() == "");
}

TEST_CASE("A hundred maps take two textures, and one that is lacking is an item") {
    EntityYard yard;
    yard.options.maps = cornerMap;
    std::vector<EntityRecord> wall(100);
    for (int i = 0; i < 100; ++i) {
        const glm::ivec3 cell(i % 10, i / 10, 0);
        wall[static_cast<std::size_t>(i)] =
            EntityYard::entity("item_frame", cell, framedMap(7 * i, "Invisible:1"));
    }
    yard.draw(wall);
    CHECK(yard.list.batches().size() == 2);

    const WorldBox small = yard.draw({EntityYard::entity("item_frame", {0, 0, 0}, framedMap(900)),
                                      EntityYard::entity("item_frame", {1, 0, 0}, framedMap(900)),
                                      EntityYard::entity("item_frame", {2, 0, 0}, framedMap(901))});
    CHECK(small.size().y == Approx(0.75).margin(1e-3));
    CHECK(contains(yard.faults(), "1, 0, 0: its map is not saved with it, so it is drawn as an item"));
    CHECK(contains(yard.faults(), "map 901 is drawn as an item: it has 5 colours"));
}

TEST_CASE("A painting takes its size from a pack's data, the table, its own NBT or its picture") {
    Image art(48, 32, Color{0, 0, 255});
    art.at(0, 0) = {255, 0, 0};
    EntityYard yard({{"pack.mcmeta", R"({"pack":{"pack_format":88,"description":""}})"},
                     {"assets/my/textures/painting/art.png", pictureFile(art)},
                     {"data/my/painting_variant/big.json", R"({"asset_id":"my:art","width":4,"height":3})"}});
    CHECK(boxGap(yard.draw("painting", {2, 1.5, 0.03}, "{facing:0,variant:'my:big'}"), {0, 0, 0},
                 {4, 3, 0.0625}) < 1e-3);
    CHECK(yard.seenFromSouth(0.02F, 2.98F).first == Color{255, 0, 0});
    CHECK(yard.seenFromSouth(3.98F, 2.98F).first == Color{0, 0, 255});
    CHECK(boxGap(yard.draw("painting", {0.97, 0.5, 1}, "{facing:1,variant:sunset}"), {0.9375, 0, 0},
                 {1, 1, 2}) < 1e-3);
    // Saved as its cell's low corner, it reaches to the viewer's right: the west.
    CHECK(boxGap(yard.draw("painting", {3, 0, 0}, "{facing:2,variant:sunset}"), {2, 0, 0.9375}, {4, 1, 1}) <
          1e-3);
    CHECK(gap(yard.draw("painting", {0, 0, 0}, "{variant:{asset_id:kebab,width:5,height:2}}").size(),
              {5, 2, 0.0625}) < 1e-3);
    CHECK(gap(yard.draw("painting", {0, 0, 0}, "{variant:'my:art'}").size(), {3, 2, 0.0625}) < 1e-3);
    CHECK(yard.faults() == "");
}

TEST_CASE("Each block of a painting has the light of its cell, and paintings share a texture") {
    EntityYard yard;
    yard.put({-1, 0, 0}, "glowstone");
    yard.draw({EntityYard::entity("painting", {1, 0.5, 0.03}, "{variant:sunset}"),
               EntityYard::entity("painting", {5.5, 0.5, 0.03}, "{variant:kebab}")});
    CHECK(yard.seenFromSouth(0.5F, 0.5F).second.block == 14);
    CHECK(yard.seenFromSouth(1.5F, 0.5F).second.block == 13);
    REQUIRE(yard.list.batches().size() == 1);
    // A front and a back for each block, and an edge for each step round.
    CHECK(EntityYard::quadsOf(yard.list.batches()[0]).size() == (4 + 6) + (2 + 4));
}

TEST_CASE("What a frame or a painting lacks is counted, and costs only itself") {
    EntityYard yard;
    yard.draw({EntityYard::entity("painting", {0, 0, 0}, "{variant:fern}"),
               EntityYard::entity("painting", {5, 0, 0}, "{variant:fern}"),
               EntityYard::entity("painting", {9, 0, 0}, "{variant:{asset_id:kebab,width:9999,height:1}}"),
               EntityYard::entity("item_frame", {12, 0, 0}, "{Facing:77,Item:{id:'my:gem'}}")});
    CHECK(yard.undrawn == std::map<ResourceId, std::uint64_t>{{"painting", 3}, {"my:gem", 1}});
    CHECK(yard.list.bounds().max.x == Approx(12.875).margin(1e-3));
    CHECK(contains(yard.faults(), "5, 0, 0: no pack has the texture minecraft:painting/fern"));
    CHECK(contains(yard.faults(), "12, 0, 0: Facing is 77, which is not a number from 0 to 5"));
}

} // namespace
} // namespace bakestone::test
