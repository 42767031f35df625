#include "cli/command.hpp"
#include "support/test.hpp"

namespace bakestone::test {

TEST_CASE("--scale gives a block that many pixels, with its edges on theirs") {
    Command command;
    for (const int pixels : {1, 7, 32}) {
        CAPTURE(pixels);
        REQUIRE(command.run("render block:stone --yaw 0 --pitch 90 -o a.png --scale " +
                            std::to_string(pixels)) == 0);
        const Image picture = command.picture("a.png");
        const PixelRect area = paintedArea(picture);
        CHECK(area.width == pixels);
        CHECK(area.height == pixels);
        CHECK(picture.at(area.x, area.y).a == 255);
    }
    // Corner on, a cube is the square root of 2 wide.
    REQUIRE(command.run("render block:stone --scale 100 -o a.png") == 0);
    CHECK(std::abs(paintedArea(command.picture("a.png")).width - 142) <= 1);

    REQUIRE(command.run("render item:potion --scale 48 -o a.png") == 0);
    CHECK(command.picture("a.png").size() == glm::ivec2(48));
    // A zombie is 32 sixteenths tall, and has a hat.
    REQUIRE(command.run("render entity:zombie --view isometric --pitch 0 --scale 32 -o a.png") == 0);
    CHECK(std::abs(paintedArea(command.picture("a.png")).height - 64) <= 2);
}

TEST_CASE("--scale refuses what it cannot give") {
    Command command;
    for (const char* wrong : {"0", "-1", "nan", "big", "2 --size 64"}) {
        CAPTURE(wrong);
        CHECK(command.run(std::string("render block:stone -o a.png --scale ") + wrong) == 2);
        CHECK(contains(command.err, "--scale"));
    }
    CHECK(command.run("render block:stone -o a.png --scale 50000") == 1);
    CHECK(contains(command.err, "Limits::outputPixels"));
}

TEST_CASE("the command lists its drivers, and says which one drew") {
    Command command;
    REQUIRE(command.run("gpus") == 0);
    REQUIRE(command.out.starts_with("0  "));
    const std::string first = command.out.substr(3, 8);
    CHECK(command.run("render block:stone --size 8 -o a.png --gpu 0") == 0);
    CHECK(contains(command.err, "Drawn by " + first));
    CHECK(command.run("render block:stone --size 8 -o a.png --gpu no-such-card") == 1);
    CHECK(contains(command.err, first));
}

} // namespace bakestone::test
