#include "cli/flag_values.hpp"
#include "support/test.hpp"

using namespace bakestone;

TEST_CASE("Sizes, boxes and colours are read whole or not at all") {
    CHECK(cli::parseSize("64") == glm::ivec2(64, 64));
    CHECK(cli::parseSize("1280X720") == glm::ivec2(1280, 720));
    for (const char* bad : {"", "0", "12x", "1x2x3", "-4", "1.5"}) {
        CHECK_FALSE(cli::parseSize(bad));
    }
    CHECK(cli::parseCrop("5,-2,0,1,3,0") == BlockBox{{1, -2, 0}, {5, 3, 0}});
    CHECK_FALSE(cli::parseCrop("1,2,3"));
    CHECK(cli::parseColor("#102030") == Color{0x10, 0x20, 0x30, 0xFF});
    CHECK(cli::parseColor("10203040") == Color{0x10, 0x20, 0x30, 0x40});
    CHECK_FALSE(cli::parseColor("10203g"));
}

TEST_CASE("An attachment's numbers are taken from the end, past any commas in the file's name") {
    const auto picture = cli::parsePicture("left-hand=a,b.png,1.5,-2,90");
    REQUIRE(picture);
    CHECK(picture->slot == "left-hand");
    CHECK(picture->file == "a,b.png");
    CHECK(picture->offset == glm::vec2(1.5F, -2));
    CHECK(picture->degrees == 90);
    CHECK(cli::parsePicture("hat=hat.png")->offset == glm::vec2(0));
    CHECK_FALSE(cli::parsePicture("hat.png"));
    CHECK_FALSE(cli::parsePicture("hat=hat.png,3"));
}
