#include "scene.hpp"
#include "support/test.hpp"

#include <bakestone/scene/scenery.hpp>

namespace bakestone::golden {
namespace {

TEST_CASE("Golden: signs, banners, a book, a beam and an open chest") {
    Scene scene;
    const auto put = [&](const BlockPos& at, std::string_view state, std::string_view record) {
        scene.put(at, state);
        scene.world.setRecord({.position = at, .data = Nbt::fromSnbt(record).value()});
    };
    scene.layFloor("grass_block");
    put({-2, 0, 1}, "oak_sign[rotation=15]", R"({front_text: {messages: ["", "§lBakery", "Bread, 2p"]}})");
    scene.put({-1, 2, 0}, "oak_planks");
    put({-1, 1, 0}, "oak_hanging_sign[rotation=8]",
        R"({back_text: {messages: ["", "Open", "late"], color: "yellow", has_glowing_text: true}})");
    put({-2, 0, -1}, "red_banner[rotation=0]",
        "{patterns: [{pattern: half_vertical, color: blue}, {pattern: rhombus, color: yellow}]}");
    put({0, 0, -1}, "white_banner[rotation=2]",
        "{patterns: [{pattern: straight_cross, color: green}, {pattern: border, color: black}]}");
    scene.put({-1, 0, 1}, "lectern[facing=south,has_book=true]");
    scene.put({0, 0, 1}, "chest[facing=south,type=right]");
    scene.put({1, 0, 1}, "chest[facing=south,type=left]");
    put({1, 0, -2}, "beacon", "{Levels: 1}");
    scene.put({1, 1, -2}, "purple_stained_glass");
    scene.look({0.8, 3.0, 7.2}, {-0.05, 1.0, 0.5});

    Scenery scenery(scene.terrain());
    scenery.animate({0, 0, 1}, 0.5F);
    scenery.animate({0, 0, -1}, 4.0F);
    scenery.render(scene.camera, scene.context());
    scene.check("block_entities");
}

} // namespace
} // namespace bakestone::golden
