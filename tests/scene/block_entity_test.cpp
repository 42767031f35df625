#include "support/files.hpp"
#include "support/test.hpp"

#include <bakestone/scene/scenery.hpp>
#include <bakestone/terrain/memory_world.hpp>

#include <glm/geometric.hpp>

#include <algorithm>

namespace bakestone::test::block_entities {
namespace {

constexpr Color kRed = Color::fromRgb(0xB02E26);
constexpr Color kBlue = Color::fromRgb(0x3C44AA);

/// Adds what the built-in pack lacks, and a font whose "A" is a full square of 8 with an advance of 9.
Assets testAssets(Files files = {}, const AssetsOptions& options = {}) {
    const std::string root = "assets/minecraft/";
    files[root + "font/default.json"] =
        R"({"providers": [{"type": "bitmap", "file": "font/a.png", "ascent": 7, "chars": ["A"]}]})";
    for (const char* white :
         {"font/a", "entity/banner/base", "entity/bell/bell_body", "entity/shulker/shulker",
          "entity/decorated_pot/decorated_pot_base", "entity/decorated_pot/decorated_pot_side"}) {
        files[root + "textures/" + white + ".png"] = pictureFile(Image(8, 8, kWhite));
    }
    files[root + "textures/entity/decorated_pot/heart_pottery_pattern.png"] =
        pictureFile(Image(16, 16, kRed));
    for (const char* block : {"campfire", "oak_shelf", "spawner", "vault", "enchanting_table"}) {
        files[root + "blockstates/" + block + ".json"] = R"({"variants": {"": {"model": "block/glass"}}})";
    }
    for (const char* block : {"piston", "piston_head", "iron_block"}) {
        files[root + "blockstates/" + block + ".json"] = R"({"variants": {"": {"model": "block/stone"}}})";
    }
    files[root + "items/cube.json"] = R"({"model": {"type": "model", "model": "item/cube"}})";
    files[root + "models/item/cube.json"] = R"({"textures": {"a": "block/stone"}, "elements": [
        {"from": [0, 0, 0], "to": [16, 8, 16], "faces": {"up": {"texture": "#a"}, "down": {"texture": "#a"}}}]})";
    return Assets::load({PackSource::fromMemory("p", files)}, options).value();
}

struct Drawn {
    std::array<Vertex, 4> corners;
    Material material;
};

using Quads = std::vector<Drawn>;

/// A few blocks, and what a scenery adds to them.
struct Plot {
    Assets assets = testAssets();
    MemoryWorld world;
    Camera camera = Camera::orthographic({0, 0, 20}, {0, 0, 0}, 10.0F, 1.0F);
    std::map<ResourceId, std::uint64_t> undrawn;

    Plot& put(std::string_view state, std::string_view record = {}, const BlockPos& at = BlockPos(0)) {
        world.setBlock(at, assets.state(state).value());
        if (!record.empty()) {
            world.setRecord({.position = at, .data = Nbt::fromSnbt(record).value()});
        }
        return *this;
    }

    /// With the block at the origin moved by `amount`.
    Quads draw(float amount = 0.0F) {
        Terrain terrain(assets, world);
        terrain.load(world.bounds());
        Scenery scenery(terrain);
        scenery.animate(BlockPos(0), amount);
        PoseStack poses;
        DrawList list;
        scenery.render(camera, {poses, list});
        undrawn = scenery.undrawn();
        Quads quads;
        for (const Batch& batch : list.batches()) {
            for (const QuadVertices& quad : DrawList::flatten(batch)) {
                quads.push_back({unpackQuad(quad), batch.material});
            }
        }
        return quads;
    }
};

Box boxOf(const Quads& quads) {
    Box box;
    for (const Drawn& quad : quads) {
        for (const Vertex& corner : quad.corners) {
            box.include(corner.position);
        }
    }
    return box;
}

/// The corners are in sixteenths of a block.
void checkSpan(const Quads& quads, const glm::vec3& low, const glm::vec3& high) {
    const Box box = boxOf(quads);
    const glm::vec3 from = box.min * 16.0F;
    const glm::vec3 to = box.max * 16.0F;
    CAPTURE(from.x, from.y, from.z, to.x, to.y, to.z);
    CHECK(std::max(gap(from, low), gap(to, high)) < 0.05); // A font lifts its ink by up to 0.045.
}

template <class Test>
Quads those(Quads quads, Test test) {
    std::erase_if(quads, [&](const Drawn& quad) { return !test(quad); });
    return quads;
}

Quads facing(const Quads& quads, Direction side) {
    return those(quads,
                 [&](const Drawn& quad) { return nearestDirection(faceNormal(quad.corners)) == side; });
}

Quads colored(const Quads& quads, Color color) {
    return those(quads, [&](const Drawn& quad) { return quad.corners[0].color == color; });
}

/// What a rectangle shows at that point of it.
Color texelAt(const Drawn& quad, const glm::vec3& point) {
    const auto& [a, b, c, d] = quad.corners;
    const auto along = [&, start = a](const Vertex& end) {
        const glm::vec3 edge = end.position - start.position;
        return (end.uv - start.uv) * glm::dot(point - start.position, edge) / glm::dot(edge, edge);
    };
    const Image& image = quad.material.texture.image();
    const glm::ivec2 texel((a.uv + along(b) + along(d)) * glm::vec2(image.size()));
    return image.at(texel.x, texel.y);
}

TEST_CASE("A sign's lines are centred on each side of its board") {
    // "AA" starts 9 of the font's pixels left of the middle and is 17 wide. A pixel is a sixth of a
    // sixteenth.
    const Quads quads = Plot()
                            .put("oak_sign[rotation=0]", R"({front_text: {messages: ["AA", "", "", ""]},
                                back_text: {messages: ["", "", "", "AA"]}})")
                            .draw();
    checkSpan(facing(quads, Direction::South), {6.5, 15.333, 8.747}, {9.333, 16.667, 8.747});
    checkSpan(facing(quads, Direction::North), {6.667, 10.333, 7.253}, {9.5, 11.667, 7.253});

    const std::string third = R"({front_text: {messages: ["", "", "AA", ""]}})";
    checkSpan(Plot().put("oak_sign[rotation=4]", third).draw(), {7.253, 12, 6.5}, {7.253, 13.333, 9.333});
    checkSpan(Plot().put("oak_wall_sign[facing=east]", third).draw(), {1.747, 7, 6.667}, {1.747, 8.333, 9.5});
    // A hanging sign's pixel is 0.225.
    for (const char* hanging : {"oak_hanging_sign[rotation=0]", "oak_wall_hanging_sign[facing=south]"}) {
        checkSpan(Plot().put(hanging, third).draw(), {5.975, 3.08, 9.168}, {9.8, 4.88, 9.168});
    }
}

TEST_CASE("A sign shows what fits on a line") {
    const std::string record = R"({front_text: {messages: ["AAAAAAAAAAAA"]}})";
    CHECK(Plot().put("oak_sign", record).draw().size() == 10);
    CHECK(Plot().put("oak_hanging_sign", record).draw().size() == 6);
}

TEST_CASE("Dyed ink is dull, and glowing ink is bright inside a rim") {
    const auto written = [](const std::string& more, const std::string& message = "A") {
        return Plot().put("oak_sign", "{front_text: {messages: [" + message + "], " + more + "}}").draw();
    };
    CHECK(colored(written("color: orange"), {102, 41, 12}).size() == 1); // Two fifths of FF681F.
    CHECK(colored(written("color: orange", "{text: A, color: aqua}"), Color::fromRgb(0x55FFFF)).size() == 1);
    CHECK(Light::fromPacked(written("color: orange").at(0).corners[0].light) == Light{0, 15});

    const Quads glowing = written("color: orange, has_glowing_text: true");
    CHECK(colored(glowing, {102, 41, 12}).size() == 8);
    CHECK(Light::fromPacked(colored(glowing, Color::fromRgb(0xFF681F)).at(0).corners[0].light) ==
          kFullBright);
    CHECK(colored(written("has_glowing_text: true"), Color::fromRgb(0xF0EBCC)).size() == 8);
}

TEST_CASE("A banner's patterns read from the front, are mirrored behind, and sway with it") {
    CHECK(Plot().put("red_banner[rotation=0]").draw().empty());
    Plot plot;
    plot.put("red_banner[rotation=0]", "{patterns: [{pattern: half_vertical, color: blue}]}");
    for (const float amount : {0.0F, 1.0F}) {
        const Quads cloth = those(plot.draw(amount), [](const Drawn& quad) {
            return std::abs(quad.corners[0].position.x - quad.corners[2].position.x) > 0.8F &&
                   std::abs(quad.corners[0].position.y - quad.corners[2].position.y) > 1.0F;
        });
        REQUIRE(cloth.size() == 2);
        for (const Drawn& side : cloth) {
            CHECK(texelAt(side, {0.7F, 1.0F, 0.6F}) == kRed);
            CHECK(texelAt(side, {0.3F, 1.0F, 0.6F}).b > 140);
        }
        // Its hem is 2/3 (2 cos a + 40 sin a) before the pole, at 0.45 degrees and at 4.05.
        CHECK(boxOf(cloth).max.z * 16.0F == Approx(amount == 0.0F ? 9.543 : 11.213).margin(0.01));
    }
}

TEST_CASE("A pot's sherds are its back, left, right and front") {
    const std::array<Direction, 4> sides = {Direction::North, Direction::West, Direction::East,
                                            Direction::South};
    for (std::size_t i = 0; i < sides.size(); ++i) {
        std::string sherds;
        for (std::size_t k = 0; k < sides.size(); ++k) {
            sherds += k == i ? "heart_pottery_sherd," : "brick,";
        }
        const Quads quads = Plot().put("decorated_pot[facing=north]", "{sherds: [" + sherds + "]}").draw();
        REQUIRE(quads.size() == 1);
        CHECK(texelAt(facing(quads, sides[i]).at(0), glm::vec3(0.5F)) == kRed);
    }
}

TEST_CASE("A head wears the skin that the host has for its profile") {
    Image skin(64, 64);
    skin.paste(Image(32, 16, kRed), 0, 0);
    skin.paste(Image(8, 8, kBlue), 8, 8);
    Plot plot{testAssets({}, {.skins = [&](const PlayerProfile& profile) -> Result<Image> {
                             return profile.name == "Ada" ? skin : Image();
                         }})};
    const Quads quads = plot.put("player_wall_head[facing=east]", "{profile: Ada}").draw();
    checkSpan(quads, {-0.25, 3.75, 3.75}, {8.25, 12.25, 12.25});
    const Quads face = those(facing(quads, Direction::East), [](const Drawn& quad) {
        return std::abs(quad.corners[0].position.x - 0.5F) < 0.001F;
    });
    CHECK(texelAt(face.at(0), glm::vec3(0.5F)) == kBlue);
}

TEST_CASE("A lectern's book leans towards its reader") {
    CHECK(Plot().put("lectern[facing=south,has_book=false]").draw().empty());
    // The spine, 2 by 10, lies at 22.5 degrees. Its middle is 2 down that slope from (8, 17, 8).
    const Quads spine =
        those(Plot().put("lectern[facing=south,has_book=true]").draw(),
              [](const Drawn& quad) { return std::abs(boxOf({quad}).size().x * 16.0F - 2.0F) < 0.01F; });
    checkSpan(spine, {7, 14.321, 5.228}, {9, 18.148, 14.467});
}

TEST_CASE("An enchanting table's book opens to one who comes near") {
    Plot plot;
    plot.put("enchanting_table");
    plot.camera = Camera::perspective({9, 1, 0.5}, {0, 0, 0}, 1.0F, 1.0F);
    CHECK(boxOf(plot.draw()).size().z * 16.0F == Approx(2.0).margin(0.02));
    plot.camera.position.x = 2.0;
    CHECK(boxOf(plot.draw()).size().z * 16.0F == Approx(2.0 + 12.0 * std::sin(1.25)).margin(0.02));
}

TEST_CASE("Campfires and shelves show their items by slot") {
    // The item is the lower half of a block. On a fire it is 6 wide and lies on its side.
    const auto fire = [](const std::string& way, const std::string& slot) {
        return Plot().put("campfire[facing=" + way + "]", "{Items: [{id: cube, Slot: " + slot + "}]}").draw();
    };
    checkSpan(fire("south", "0"), {0, 4.1875, 0}, {6, 10.1875, 3});
    checkSpan(fire("south", "1"), {13, 4.1875, 0}, {16, 10.1875, 6});
    checkSpan(fire("west", "0"), {13, 4.1875, 0}, {16, 10.1875, 6});

    checkSpan(Plot().put("oak_shelf[facing=south]", "{Items: [{id: cube, Slot: 0}]}").draw(), {1, 7, 2},
              {5, 9, 6});
    checkSpan(
        Plot()
            .put("oak_shelf[facing=north]", "{Items: [{id: cube, Slot: 2}], align_items_to_bottom: true}")
            .draw(),
        {1, 4, 10}, {5, 6, 14});
    checkSpan(Plot().put("vault", "{shared_data: {display_item: {id: cube}}}").draw(), {0, -1.6, 0},
              {16, 6.4, 16});
}

TEST_CASE("A spawner's mob fits in its cage, with no name and no shadow") {
    CHECK(Plot().put("spawner", "{SpawnData: {entity: {}}}").draw().empty());
    const Quads plain = Plot().put("spawner", "{SpawnData: {entity: {id: zombie}}}").draw();
    const Box box = boxOf(plain);
    CHECK(Box{glm::vec3(0.0F), glm::vec3(1.0F)}.contains(box.min));
    CHECK(Box{glm::vec3(0.0F), glm::vec3(1.0F)}.contains(box.max));
    CHECK(box.size().y > 0.45F); // 0.53125 high, and tipped back by 30 degrees.
    CHECK(std::ranges::none_of(plain, [](const Drawn& quad) { return quad.material.isBlended(); }));
    CHECK(Plot().put("spawner", "{SpawnData: {entity: {id: zombie, CustomName: A}}}").draw().size() ==
          plain.size());
}

TEST_CASE("A beacon's beam needs a base and the sky, and takes the colours of glass") {
    Plot plot;
    CHECK(plot.put("beacon").draw().empty());
    plot.world.fill({{-1, -1, -1}, {1, -1, 1}}, plot.assets.state("iron_block").value());
    plot.put("red_stained_glass", {}, {0, 2, 0}).put("red_stained_glass", {}, {0, 3, 0});
    plot.put("bedrock", {}, {0, 4, 0}).put("blue_stained_glass", {}, {0, 20, 0});
    const Quads beam = plot.draw();
    CHECK(beam.size() == 24);
    // The core's corners are 3.2 from its axis, on the diagonals.
    checkSpan(colored(beam, Color::fromRgb(0xF9FFFE)), {5.737, 0, 5.737}, {10.263, 32, 10.263});
    checkSpan(colored(beam, kRed.withAlpha(32)), {4, 32, 4}, {12, 320, 12});
    checkSpan(colored(beam, {118, 57, 104, 32}), {4, 320, 4}, {12, (20 + 2048) * 16, 12});
    CHECK(facing(beam, Direction::East).at(0).corners[0].position.x > 0.5F);

    CHECK(plot.put("stone", {}, {0, 40, 0}).draw().empty());
    CHECK(Plot().put("beacon", "{Levels: 1}").draw().size() == 8);
}

TEST_CASE("A moving piston shows its block on the way") {
    const auto moving = [](const std::string& record) { return Plot().put("moving_piston", record).draw(); };
    checkSpan(moving("{blockState: {Name: stone}, facing: 5, progress: 0.25f, extending: true}"), {-12, 0, 0},
              {4, 16, 16});
    checkSpan(moving("{blockState: {Name: stone}, facing: 1, progress: 0.25f, extending: false}"), {0, 12, 0},
              {16, 28, 16});
    // The base of one that draws in stays, and its head comes towards it.
    const Quads both = moving("{blockState: {Name: piston}, facing: 2, progress: 0.5f, source: true}");
    CHECK(both.size() == 12);
    checkSpan(both, {0, 0, -8}, {16, 16, 16});
}

TEST_CASE("Lids, boxes and bells move as their models say") {
    // A lid of 14 by 5 with a latch turns about its hinge at a height of 9, and stands behind the chest.
    checkSpan(Plot().put("chest[facing=south]").draw(1.0F), {1, 0, -4}, {15, 24, 15});
    checkSpan(Plot().put("chest[facing=west]").draw(1.0F), {1, 0, 1}, {20, 24, 15});
    checkSpan(Plot()
                  .put("chest[facing=north,type=left]")
                  .put("chest[facing=north,type=right]", {}, {1, 0, 0})
                  .draw(1.0F),
              {1, 0, 1}, {31, 24, 20});
    checkSpan(Plot().put("shulker_box[facing=up]").draw(1.0F), {0, 0, 0}, {16, 24, 16});
    checkSpan(Plot().put("shulker_box[facing=east]").draw(1.0F), {0, 0, 0}, {24, 16, 16});
    // The rim's far corner is 4 from the axis and 8 under it: 4 cos 15 + 8 sin 15 = 5.934.
    CHECK(boxOf(Plot().put("bell[attachment=floor,facing=north]").draw(1.0F)).min.z * 16.0F ==
          Approx(2.066).margin(0.01));
    CHECK(boxOf(Plot().put("bell[attachment=single_wall,facing=north]").draw(-1.0F)).min.x * 16.0F ==
          Approx(2.066).margin(0.01));
}

TEST_CASE("Motions nest, each in its own part's axes and scale") {
    Plot plot{
        testAssets({{"assets/m/blockstates/arm.json", R"({"variants": {"": {"model": "m:arm"}}})"},
                    {"assets/m/models/arm.json", R"({"textures": {"all": "block/stone"}, "bakestone:parts": [
        {"pivot": [8, 0, 8], "scale": 2, "motion": {"rotation": [0, 180, 0]}, "parts": [
            {"motion": {"translation": [4, 0, 0]}, "cubes": [{"from": [0, 0, 0], "size": [1, 1, 1]}]}]}]})"}})};
    // At a half it spans x 2..3, which is doubled and turned a quarter, to -z.
    checkSpan(plot.put("m:arm").draw(0.5F), {8, 0, 2}, {10, 2, 4});
}

TEST_CASE("A faulty record is named by its place, and costs only itself") {
    const auto faultOf = [](const char* state, const char* record, std::size_t quads) {
        Plot plot;
        CHECK(plot.put(state, record, {3, 4, 5}).draw().size() == quads);
        const std::string faults = report(plot.assets.diagnostics());
        CHECK(contains(faults, "3, 4, 5"));
        return faults;
    };
    CHECK(contains(faultOf("oak_sign", "{front_text: {messages: [A], color: plaid}}", 1), "no dye"));
    CHECK(
        contains(faultOf("oak_sign", "{front_text: 1, back_text: {messages: [A]}}", 1), "front_text should"));
    CHECK(contains(faultOf("oak_sign", "{front_text: {messages: [A, A, A, A, A]}}", 4), "four lines"));
    CHECK(contains(faultOf("campfire", "{Items: [{id: cube, Slot: -1}, {id: cube, Slot: 1}]}", 2), "0 to 3"));
    CHECK(contains(faultOf("moving_piston", "{blockState: {Name: stone}, facing: 6}", 0), "0 to 5"));
    CHECK(contains(faultOf("moving_piston", "{blockState: {Name: stone}, facing: up}", 0), "0 to 5"));
    CHECK(
        contains(faultOf("moving_piston", "{blockState: {Name: stone}, progress: x}", 6), "progress should"));
    CHECK(contains(faultOf("oak_sign", "{front_text: {messages: [A], has_glowing_text: y}}", 1), "a number"));
    CHECK(contains(faultOf("spawner", "{SpawnData: pig}", 0), "in a compound"));

    Plot plot;
    CHECK(plot.put("oak_shelf", "{Items: [{id: nothing, Slot: 0}, {id: cube, Slot: 1}]}").draw().size() == 2);
    CHECK(plot.undrawn == std::map<ResourceId, std::uint64_t>{{"nothing", 1}});
}

} // namespace
} // namespace bakestone::test::block_entities
