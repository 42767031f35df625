#include "block/test_pack.hpp"

#include <bakestone/block/face_bakery.hpp>

namespace bakestone::test {

TEST_CASE("shapes come from pixels and geometry") {
    const Assets assets = TestPack()
                              .block("sheet", R"({"textures": {"t": "m:block/solid"}, "elements": [
        {"from": [0, 0, 0], "to": [16, 0, 16], "faces": {"down": {"texture": "#t"}}}]})")
                              .load();
    const auto shapeOf = [&](std::string_view state) { return bakedBlock(assets, state).shape; };
    const auto wall = [&](std::string_view state, Direction side) {
        return shapeOf(state).occlusion[indexOf(side)];
    };
    CHECK(shapeOf("m:solid").opaqueCube);
    CHECK(bakedBlock(assets, "m:solid").lightOpacity == 15);
    CHECK(shapeOf("m:holed").fullCube);
    CHECK(wall("m:holed", Direction::Up).empty());
    CHECK(wall("m:sheet", Direction::Down).empty());
    CHECK(shapeOf("m:sheet").boxes.empty());
    CHECK(shapeOf("glass_pane").boxes.size() == 1);

    const FaceMask lowerHalf{{~0ULL, ~0ULL, 0, 0}};
    CHECK(wall("oak_slab", Direction::Down).full());
    CHECK(wall("oak_slab", Direction::Up).empty());
    CHECK(wall("oak_slab", Direction::West) == lowerHalf);
    CHECK((shapeOf("oak_slab").boxes == std::vector<Box>{{{0, 0, 0}, {1, 0.5, 1}}}));
    CHECK(wall("oak_stairs[facing=east]", Direction::East).full());
    CHECK(wall("oak_stairs[facing=east]", Direction::West) == lowerHalf);
    CHECK(wall("oak_stairs[facing=east]", Direction::Up).bits[0] == 0xFF00FF00FF00FF00);
    CHECK(shapeOf("poppy").boxes.empty());
    CHECK_FALSE(shapeOf("poppy").bounds.empty());
}

TEST_CASE("the built-in table gives light, fluids, tints and culling") {
    const Assets assets = Assets::load().value();
    const auto block = [&](std::string_view state) { return bakedBlock(assets, state); };
    CHECK(block("furnace").emission == 0);
    CHECK(block("furnace[lit=true]").emission == 13);
    CHECK_FALSE(block("furnace[lit=true]").ambientOcclusion);
    CHECK(block("light[level=6]").emission == 6);
    CHECK(block("barrier").known);

    CHECK(block("water[level=3]").parts.empty());
    CHECK(block("water[level=3]").fluidLevel == 3);
    CHECK(block("oak_fence[waterlogged=true]").fluid == Fluid::Water);
    CHECK(block("oak_fence[waterlogged=true]").lightOpacity == 1);
    CHECK(block("stone[waterlogged=true]").fluid == Fluid::None);

    CHECK(block("birch_leaves").tints.at(0).color == Color::fromRgb(0x80A755));
    CHECK(block("lily_pad").tints.at(0).withoutWorld == Color::fromRgb(0x71C35C));
    CHECK(block("grass_block").tints.at(0).color == assets.climateColor(Tint::Source::Grass, 0.8F, 0.4F));

    CHECK(block("glass").sameKindSides == 0b111111);
    CHECK(block("glass").sameKindGroup != block("red_stained_glass").sameKindGroup);
    CHECK(block("glass_pane[east=true]").sameKindSides == 0b100011);
    CHECK(block("oak_leaves").sameKindGroup == 0);
    CHECK(block("oak_slab").shapeStopsLight);
    CHECK_FALSE(block("red_carpet").shapeStopsLight);
}

TEST_CASE("a colour map is read at the climate's pixel") {
    Image map(256, 256, kWhite);
    map.at(127, 191) = Color::fromRgb(0x123456);
    TestPack pack;
    pack.files["assets/minecraft/textures/colormap/foliage.png"] = pictureFile(map);
    CHECK(pack.load().climateColor(Tint::Source::Foliage, 0.5F, 0.5F) == Color::fromRgb(0x123456));
}

TEST_CASE("plants stand off the grid by their column's seed") {
    const Assets assets = Assets::load().value();
    // The seed of column (0, 0) is 0, so every fraction is at its lowest.
    CHECK(gap(bakedBlock(assets, "short_grass").offsetAt({0, 70, 0}), {-0.25F, -0.2F, -0.25F}) < 1e-6);
    CHECK(gap(bakedBlock(assets, "poppy").offsetAt({0, 70, 0}), {-0.25F, 0, -0.25F}) < 1e-6);
    // That of (1, 0) ends in the hex digits 75B.
    CHECK(gap(bakedBlock(assets, "short_grass").offsetAt({1, 5, 0}),
              {11 / 30.0F - 0.25F, 5 / 75.0F - 0.2F, 7 / 30.0F - 0.25F}) < 1e-6);
    CHECK(gap(bakedBlock(assets, "stone").offsetAt({1, 5, 0}), {0, 0, 0}) == 0);
}

TEST_CASE("renamed blocks are found both ways, and a real pack beats the built-in one") {
    TestPack pack;
    pack.files["assets/minecraft/blockstates/grass.json"] = R"({"variants": {"": {"model": "m:holed"}}})";
    const Assets old = pack.load();
    CHECK(spritesOf(old, "short_grass") == "holed");
    CHECK(bakedBlock(old, "short_grass").tints.at(0).source == Tint::Source::Grass);

    const Assets builtin = Assets::load().value();
    CHECK(&firstModel(builtin, "grass") == &firstModel(builtin, "short_grass"));
    CHECK(&firstModel(builtin, "cauldron[level=2]") == &firstModel(builtin, "water_cauldron[level=2]"));
    CHECK(&firstModel(builtin, "cauldron[level=0]") == &firstModel(builtin, "cauldron"));
    CHECK(spritesOf(builtin, "brick_wall[north=true,east=false]") ==
          spritesOf(builtin, "brick_wall[north=low]"));
}

TEST_CASE("a pack's traits file extends the table, and the host's rules lie over it") {
    const Assets assets = TestPack()
                              .add("block_traits/mine.json", R"({"renames": {"m:old": "m:solid"}, "blocks": {
            "m:s*d m:holed[lit=true]": {"emission": 9, "surface_tag": 2, "full_bright": true},
            "m:misty": {"properties": {"n": "1"}, "each": "n", "tints": ["#000001", "#000002"]},
            "m:holed": {"emision": 1}}})")
                              .load({.traits = {{"m:holed", {.surfaceTag = 7}}}});
    CHECK(bakedBlock(assets, "m:solid").emission == 0);
    CHECK(bakedBlock(assets, "m:old[lit=true]").emission == 9);
    CHECK(firstModel(assets, "m:solid[lit=true]").allQuads()[0].corners()[0].light == 0xF000F0);
    CHECK(bakedBlock(assets, "m:holed[lit=true]").surfaceTag == 7);
    CHECK(bakedBlock(assets, "m:misty").tints.at(0).color.b == 2);
    CHECK(assets.states("m:misty").value().size() == 2);
    CHECK(contains(report(assets.diagnostics()),
                   "mine.json:4: warning: there is no trait \"emision\"; did you mean emission?"));
}

TEST_CASE("a stand-in replaces an empty model, or is added") {
    const Assets assets = TestPack()
                              .block("misty_box", "{}")
                              .block("solid_box", R"({"parent": "m:holed"})")
                              .add("block_traits/mine.json", R"({"blocks": {
            "m:*_box": {"stand_in": {"blockstate": "m:solid", "textures": {"all": ["m:moved/*", "m:block/*"]}}},
            "m:holed": {"stand_in": {"blockstate": "m:solid", "add": true}}}})")
                              .load();
    CHECK(spritesOf(assets, "m:misty_box") == "misty");
    CHECK(spritesOf(assets, "m:solid_box") == "holed");
    CHECK(spritesOf(assets, "m:holed") == "holed solid");
    CHECK_FALSE(bakedBlock(assets, "m:holed").shape.opaqueCube);
}

TEST_CASE("a model built in code becomes a block") {
    const Assets assets = TestPack().load();
    auto model = std::make_shared<BakedModel>();
    for (const Direction side : {Direction::East, Direction::Up, Direction::Down}) {
        const BakedQuad quad = FaceBakery(assets.atlas())
                                   .bakeQuad({.from = {4, 2, 0}, .to = {16, 8, 10}}, side,
                                             {.sprite = assets.atlas().find("m:block/solid")->id});
        model->add(quad, side == Direction::East ? std::optional(side) : std::nullopt);
    }
    CHECK(model->quads(Direction::East).size() == 1);
    CHECK(model->quads(std::nullopt).size() == 2);

    const BakedBlock& lamp = assets.block(assets.registerBlock("game:lamp", model, {.emission = 12}).value());
    CHECK(&lamp.modelAt(0, {}) == model.get());
    CHECK(lamp.emission == 12);
    CHECK((lamp.shape.boxes == std::vector<Box>{{{0.25, 0.125, 0}, {1, 0.5, 0.625}}}));
    CHECK(assets.blockIds().front() == "game:lamp");
    CHECK_FALSE(assets.registerBlock("game:lamp", model));
}

TEST_CASE("a picture outside the atlas is loaded once, or is the placeholder") {
    const Assets assets = TestPack().add("textures/entity/a.png", pictureFile(Image(3, 2, kWhite))).load();
    const std::array<ResourceId, 2> candidates = {"entity/witch/witch", "m:entity/a"};
    CHECK(assets.texture(candidates) == assets.texture("m:entity/a"));
    CHECK(assets.texture(candidates).image().width() == 3);
    CHECK(assets.texture("m:entity/none").image() == Image::placeholder());
    CHECK(assets.diagnostics().size() == 1);
}

} // namespace bakestone::test
