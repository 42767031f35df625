#include "cli/command.hpp"
#include "support/test.hpp"

#include <sys/resource.h>

using namespace bakestone;
using test::contains;

namespace {

/// A flat item and a cube, both of one texture: white, but for one red pixel at the top left.
test::Files whitePack() {
    Image white(16, 16, kWhite);
    white.at(0, 0) = Color::fromRgb(0xFF0000);
    return {{"pack.mcmeta", R"({"pack": {"pack_format": 46, "description": ""}})"},
            {"assets/t/textures/block/white.png", test::pictureFile(white)},
            {"assets/t/models/block/cube.json",
             R"({"parent": "block/cube_all", "textures": {"all": "t:block/white"}})"},
            {"assets/t/models/item/card.json",
             R"({"parent": "item/generated", "textures": {"layer0": "t:block/white"}})"},
            {"assets/t/blockstates/cube.json", R"({"variants": {"": {"model": "t:block/cube"}}})"},
            {"assets/t/items/cube.json", R"({"model": {"type": "model", "model": "t:block/cube"}})"},
            {"assets/t/items/card.json", R"({"model": {"type": "model", "model": "t:item/card"}})"}};
}

} // namespace

TEST_CASE("An item's slot fills the picture, pixel for pixel") {
    test::Command command;
    command.folder.writeFolder("pack", whitePack());
    REQUIRE(command.run("render item:t:card --pack pack --size 32 -o card.png") == 0);
    Image expected(32, 32, kWhite);
    expected.paste(Image(2, 2, Color::fromRgb(0xFF0000)), 0, 0);
    CHECK(command.picture("card.png") == expected);
    CHECK(command.out + command.err == "");
}

TEST_CASE("A loose model of sprites is shown as its item") {
    test::Command command;
    command.folder.write("gem.png", test::pictureFile(Image(16, 16, kWhite)));
    command.folder.write("gem.json",
                         R"({"parent": "item/handheld", "textures": {"layer0": "mymod:item/gem"}})");
    REQUIRE(command.run("render gem.json --size 32 -o out.png") == 0);
    CHECK(command.picture("out.png") == Image(32, 32, kWhite));
    CHECK(command.err.empty());
}

TEST_CASE("A block is shown in the middle of its cell, and in water only when its state says so") {
    test::Command command;
    test::Files pack = whitePack();
    pack["assets/t/models/block/post.json"] = R"({"textures": {"0": "t:block/white"}, "elements":
        [{"from": [7, 0, 7], "to": [9, 16, 9], "faces": {"north": {"texture": "#0"}, "east": {"texture": "#0"}}}]})";
    pack["assets/t/blockstates/reed.json"] = R"({"variants": {"": {"model": "t:block/post"}}})";
    pack["assets/t/block_traits/reed.json"] =
        R"({"blocks": {"t:reed": {"fluid": "water", "offset": [0.25, 0]}}})";
    command.folder.writeFolder("pack", pack);
    REQUIRE(command.run("render block:t:reed --pack pack --size 64 -o dry.png") == 0);
    const PixelRect dry = test::paintedArea(command.picture("dry.png"));
    CHECK(dry.width < 10);
    CHECK(dry.x + dry.width / 2 == Approx(32).margin(1));
    REQUIRE(command.run("render 'block:t:reed[waterlogged=true]' --pack pack --size 64 -o wet.png") == 0);
    CHECK(test::paintedArea(command.picture("wet.png")).width > 48);
}

TEST_CASE("A cube's icon is lit as in an inventory") {
    test::Command command;
    command.folder.writeFolder("pack", whitePack());
    REQUIRE(command.run("render item:t:cube --pack pack --size 64 -o cube.png") == 0);
    const Image icon = command.picture("cube.png");
    CHECK(icon.at(32, 16).g == 255);
    CHECK(icon.at(18, 40).g == Approx(0.65 * 255).margin(2));
    CHECK(icon.at(46, 40).g == Approx(0.40 * 255).margin(2));
    CHECK(icon.at(0, 0).a == 0);
}

TEST_CASE("Subjects are framed whole, centred and close, on a clear background") {
    const std::string subject =
        GENERATE("block:oak_stairs[facing=east]", "entity:witch --hold potion",
                 "entity:pig --yaw 200 --pitch -20", "block:stone --view perspective");
    test::Command command;
    REQUIRE(command.run("render " + subject + " --size 120x100 -o out.png") == 0);
    const Image picture = command.picture("out.png");
    REQUIRE(picture.size() == glm::ivec2(120, 100));
    const PixelRect area = test::paintedArea(picture);
    CHECK((area.x > 0 && area.y > 0 && area.x + area.width < 120 && area.y + area.height < 100));
    CHECK((area.width > 96 || area.height > 80));
    CHECK(area.x + area.width / 2 == Approx(60).margin(8));
}

TEST_CASE("The demo draws with the built-in pack alone, and with no complaint") {
    test::Command command;
    REQUIRE(command.run("render demo --size 160x90 -o demo.png") == 0);
    CHECK(test::paintedArea(command.picture("demo.png")) == PixelRect{0, 0, 160, 90});
    CHECK(command.err.empty());
}

TEST_CASE("A region of 144 chunks renders in under 400 MB, the driver included", "[corpus]") {
    test::Command command;
    REQUIRE(command.run("render -o region.png " + test::corpusArgument("scenes/terrain-1.19.4.mca") +
                        " --pack " + test::corpusArgument("packs/vanilla-26.2.zip")) == 0);
    rusage children{};
    REQUIRE(getrusage(RUSAGE_CHILDREN, &children) == 0);
    CHECK(children.ru_maxrss * 1024 < 400'000'000);
}

TEST_CASE("A duration makes a looping APNG with a frame for each step") {
    test::Command command;
    REQUIRE(command.run("render entity:creeper --duration 1 --fps 5 --turntable --size 32 -o spin.png") == 0);
    const std::string file = test::readText(command.folder.path() / "spin.png");
    // The animation control chunk: 5 frames, played for ever.
    CHECK(contains(file, std::string_view("acTL\0\0\0\5\0\0\0\0", 12)));
}

TEST_CASE("-o - sends the file to standard output") {
    test::Command command;
    const std::string job = GENERATE("render block:stone --size 32", "export block:stone");
    REQUIRE(command.run(job + " -o file") == 0);
    REQUIRE(command.run(job + " -o -") == 0);
    CHECK(command.out == test::readText(command.folder.path() / "file"));
    CHECK(command.run("icons -o -") == 2);
    CHECK_FALSE(std::filesystem::exists(command.folder.path() / "-"));
}

TEST_CASE("Icons go to namespace/kind/name, and onto a sheet") {
    test::Command command;
    command.folder.writeFolder("pack", whitePack());
    REQUIRE(command.run("icons --pack pack --namespace t --size 16 -o icons --sheet sheet.png") == 0);
    for (const char* file : {"icons/t/item/card.png", "icons/t/item/cube.png", "icons/t/block/cube.png"}) {
        CHECK(command.picture(file).size() == glm::ivec2(16));
    }
    CHECK(command.picture("sheet.png").size() == glm::ivec2(2 * 20 + 4));

    REQUIRE(command.run("icons --only entity --size 16 -o mobs") == 0);
    CHECK(test::paintedArea(command.picture("mobs/minecraft/entity/witch.png")).height > 12);
    CHECK_FALSE(std::filesystem::exists(command.folder.path() / "mobs/minecraft/item"));
}

TEST_CASE("A broken texture costs only itself: a message, and a placeholder in the picture") {
    test::Files pack = whitePack();
    pack["assets/t/textures/block/white.png"] = "\x89PNG and then nonsense";
    test::Command command;
    command.folder.writeFolder("pack", pack);
    REQUIRE(command.run("render item:t:card --pack pack --size 16 -o card.png") == 0);
    CHECK(contains(command.err, "assets/t/textures/block/white.png"));
    CHECK(command.picture("card.png") == Image::placeholder());
}

TEST_CASE("Unusable input exits with 1 and wrong usage with 2, each saying why") {
    const auto [arguments, code, message] = GENERATE(table<std::string, int, std::string>({
        {"render nowhere.schem -o a.png", 1, "nowhere.schem"},
        {"render demo --pack nowhere.zip -o a.png", 1, "nowhere.zip"},
        {"render block:stnoe -o a.png", 1, "did you mean minecraft:stone?"},
        {"render entity:wich -o a.png", 1, "witch"},
        {"render entity:witch --hold potoin -o a.png", 1, "potion"},
        {"render entity:witch --animation fly -o a.png", 1, "no animation"},
        {"render block:stone --size 12000 -o a.png", 1, "outputPixels"},
        {"render block:stone", 2, "--output"},
        {"render block:stone --size huge -o a.png", 2, "--size"},
        {"render block:stone --yaw nan -o a.png", 2, "--yaw"},
        {"paint", 2, "--help"},
    }));
    test::Command command;
    CHECK(command.run(arguments) == code);
    CHECK(contains(command.err, message));
    CHECK(command.out.empty());
    CHECK_FALSE(std::filesystem::exists(command.folder.path() / "a.png"));
}
