#include "entity_yard.hpp"

#include <bakestone/text/pack_font.hpp>

#include <fmt/format.h>

namespace bakestone::test {
namespace {

TEST_CASE("A block display is moved, turned and scaled in the game's order") {
    EntityYard yard;
    const auto shown = [&](std::string_view more) {
        return yard.draw("block_display", {1, 2, 3}, fmt::format("{{block_state:{{Name:stone}},{}}}", more));
    };
    CHECK(boxGap(shown(""), {1, 2, 3}, {2, 3, 4}) < 1e-3);
    // A yaw of 90 takes +z to -x and +x to +z; a pitch of 90 takes +z down and +y to +z.
    CHECK(boxGap(shown("Rotation:[90f,0f]"), {0, 2, 3}, {1, 3, 4}) < 1e-3);
    CHECK(boxGap(shown("Rotation:[0f,90f]"), {1, 1, 3}, {2, 2, 4}) < 1e-3);
    // A quarter turn about z takes +x to +y and +y to -x.
    CHECK(
        boxGap(shown("transformation:{translation:[1,0,0],left_rotation:[0,0,0.7071,0.7071],scale:[2,3,4]}"),
               {-1, 2, 3}, {2, 4, 7}) < 1e-3);
    CHECK(boxGap(shown("transformation:{scale:[2,3,4],right_rotation:{angle:1.5707964,axis:[0,0,1]}}"),
                 {-1, 2, 3}, {1, 5, 7}) < 1e-3);
    CHECK(boxGap(shown("transformation:[2,0,0,5, 0,1,0,0, 0,0,1,-1, 0,0,0,1]"), {6, 2, 2}, {8, 3, 3}) < 1e-3);
    CHECK(shown("view_range:0f").empty());
    shown("brightness:{block:7,sky:2}");
    CHECK(yard.seenFromSouth(1.5F, 2.5F).second == Light{7, 2});
    CHECK(yard.faults() == "");
}

TEST_CASE("An item display is centred, in the place that it names") {
    EntityYard yard;
    CHECK(boxGap(yard.draw("item_display", {0, 0, 0}, "{item:{id:stone}}"), glm::dvec3(-0.5),
                 glm::dvec3(0.5)) < 1e-3);
    CHECK(boxGap(yard.draw("item_display", {0, 0, 0}, "{item:{id:stone},item_display:fixed}"),
                 glm::dvec3(-0.25), glm::dvec3(0.25)) < 1e-3);
    CHECK(yard.faults() == "");
}

TEST_CASE("A display's billboard takes the camera's yaw, its pitch, or both") {
    EntityYard yard;
    yard.camera = Camera::orthographic({10, 10, 0}, {0, 0, 0}, 20.0F, 1.0F);
    const float half = std::sqrt(0.5F);
    for (const auto& [mode, normal] : std::map<std::string, glm::vec3>{{"fixed", {0, 0, 1}},
                                                                       {"vertical", {1, 0, 0}},
                                                                       {"horizontal", {0, half, half}},
                                                                       {"center", {half, half, 0}}}) {
        INFO(mode);
        yard.draw("text_display", {0, 0, 0}, fmt::format("{{text:A,billboard:{}}}", mode));
        REQUIRE_FALSE(yard.list.batches().empty());
        CHECK(gap(faceNormal(EntityYard::quadsOf(yard.list.batches()[0]).at(0)), normal) < 1e-2);
    }
}

TEST_CASE("A text display stands on its position, on a plate that fits its lines") {
    EntityYard yard;
    const double width = packFont(yard.assets).advance(StyledText("MMM"));
    for (const char* alignment : {"left", "center", "right"}) {
        const WorldBox plate =
            yard.draw("text_display", {0, 0, 0},
                      fmt::format("{{text:'MMM M',line_width:{},alignment:{}}}", width + 1, alignment));
        CHECK(boxGap(plate, {-width / 80, 0, 0}, {(width + 2) / 80, 0.5, 0.005}) < 1e-3);
    }
    yard.draw("text_display", {0, 0, 0}, "{text:M,background:0x80FF0000,text_opacity:-56b,see_through:1}");
    std::vector<Color> colors;
    for (const Batch& batch : yard.list.batches()) {
        CHECK(batch.material.depth == Depth::Off);
        colors.push_back(EntityYard::quadsOf(batch).at(0)[0].color);
    }
    CHECK(std::ranges::is_permutation(colors, std::vector<Color>{{255, 0, 0, 128}, {255, 255, 255, 200}}));
    CHECK(yard.faults() == "");
}

TEST_CASE("A display with numbers that cannot be drawn is left out, and named") {
    EntityYard yard;
    // No text spells a NaN, so one is put in the place of a float's bytes.
    const Nbt sound = Nbt::fromSnbt("{block_state:{Name:stone},transformation:{scale:[1f,1f,2f]}}").value();
    std::vector<std::byte> bytes{std::byte{10}, std::byte{0}, std::byte{0}};
    bytes.insert(bytes.end(), sound.encoded().begin(), sound.encoded().end());
    *(std::ranges::find(bytes, std::byte{0x40})) = std::byte{0x7F};
    bytes[static_cast<std::size_t>(std::ranges::find(bytes, std::byte{0x7F}) - bytes.begin()) + 1] =
        std::byte{0xC0};

    const WorldBox drawn =
        yard.draw({{"block_display", {1, 2, 3}, Nbt::fromBytes(bytes).value()},
                   EntityYard::entity("item_display", {4, 5, 6},
                                      "{item:{id:stone},transformation:{translation:[1e30,0,0]}}"),
                   EntityYard::entity("text_display", {0, 0, 0}, "{text:a,transformation:[1,2]}"),
                   EntityYard::entity("block_display", {0, 0, 0},
                                      "{block_state:{Name:stone},billboard:up,brightness:3}")});
    CHECK(boxGap(drawn, {0, 0, 0}, {1, 1, 1}) < 1e-3);
    CHECK(yard.undrawn.size() == 3);
    CHECK(contains(yard.faults(), "1, 2, 3: its scale is not 3 numbers"));
    CHECK(contains(yard.faults(), "4, 5, 6: its translation is not 3 numbers"));
    CHECK(contains(yard.faults(), "which is not one of fixed, vertical, horizontal, center"));
}

} // namespace
} // namespace bakestone::test
