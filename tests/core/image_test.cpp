#include "core/text.hpp"
#include "support/files.hpp"
#include "support/test.hpp"

#include <bakestone/core/environment.hpp>
#include <bakestone/core/texture.hpp>

using namespace bakestone;

TEST_CASE("Downsampling ignores the colour of clear pixels") {
    Image image(2, 2, Color{0, 255, 0, 0});
    image.at(0, 0) = {200, 0, 0, 255};
    image.at(1, 0) = {100, 0, 0, 255};
    CHECK(image.downsampled(2).at(0, 0) == Color{150, 0, 0, 128});
}

TEST_CASE("A picture that cannot be decoded is refused with its name and the cause") {
    const std::string file = test::pictureFile(Image(40, 30, kWhite));
    CHECK(Image::decode(asBytes(file), "a.tga").value() == Image(40, 30, kWhite));
    CHECK(Image::decode(asBytes(file), "a.tga", {.imagePixels = 1000}).error().toString() ==
          "a.tga: error: its number of pixels is 1200, past the limit of 1000 (Limits::imagePixels)");
    CHECK(test::contains(Image::decode(asBytes("\xFF\xD8\xFF\xE0 JFIF"), "b.png").error().message, "JPEG"));
    CHECK_THROWS_WITH(Image::decode({}, "c.png").value(), "c.png: error: the picture file is empty");
}

TEST_CASE("A texture animation steps by ticks, loops and blends") {
    TextureAnimation animation{.frames = {{Image(1, 1, {0, 0, 0, 255})}, {Image(1, 1, {200, 100, 40, 255})}},
                               .steps = {{.frame = 1, .ticks = 2}, {.frame = 0, .ticks = 4}}};
    Image scratch;
    const auto colourAt = [&](int tick) {
        return animation.imageAt(animation.momentAt(tick / 20.0), 0, scratch).at(0, 0);
    };
    CHECK(colourAt(1).r == 200);
    CHECK(colourAt(2).r == 0);
    CHECK(colourAt(6).r == 200);
    CHECK(colourAt(-1).r == 0);
    animation.interpolate = true;
    CHECK(colourAt(3) == Color{50, 25, 10, 255});
}

TEST_CASE("The lightmap follows the game's curve") {
    Environment environment{.brightness = 0.0F};
    // Darkness is greyed twice: 0.03, then 0.03 * 0.96 + 0.03.
    CHECK(test::gap(environment.lightColor({0, 0}), glm::vec3(0.0588F)) < 1e-5);
    // Level 12 is 0.8 / (4 - 2.4) = 0.5 of full; a lamp there gives 0.75 * (1, 0.91, 0.7375).
    CHECK(test::gap(environment.lightColor({0, 12}), glm::vec3(0.5196F)) < 1e-5);
    CHECK(test::gap(environment.lightColor({12, 0}), {0.75F, 0.687792F, 0.56856F}) < 1e-5);
    environment.timeOfDay = 0;
    CHECK(test::gap(environment.lightColor({0, 15}), {0.1472736F, 0.1472736F, 0.24312F}) < 1e-5);
}
