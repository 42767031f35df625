#include "entity_yard.hpp"

#include <fmt/format.h>

namespace bakestone::test {
namespace {

/// A passenger that shows where its seat is: a block that reaches up from there by 8.
constexpr std::string_view kSeatPost =
    "{id:block_display,block_state:{Name:stone},transformation:{scale:[0.001,8,0.001]}}";

/// The place of each post.
std::vector<glm::vec3> postsIn(const DrawList& list) {
    std::vector<glm::vec3> posts;
    for (const Batch& batch : list.batches()) {
        for (const EntityYard::Quad& quad : EntityYard::quadsOf(batch)) {
            if (quad[0].position.y > 7.0F && unpackNormal(quad[0].normal).y > 0.9F) {
                posts.push_back(quad[0].position - glm::vec3(0, 8, 0));
            }
        }
    }
    return posts;
}

TEST_CASE("Passengers take their vehicle's seats, which turn and shrink with it") {
    EntityYard yard;
    const auto seats = [&](const char* id, std::string_view more, std::size_t riders = 1) {
        yard.draw(
            id, {0, 0, 0},
            fmt::format("{{Passengers:[{}],{}}}", fmt::join(std::vector(riders, kSeatPost), ","), more));
        std::vector<glm::vec3> posts = postsIn(yard.list);
        REQUIRE(posts.size() == riders);
        return posts;
    };
    CHECK(gap(seats("pig", "")[0], {0, 0.86875, 0}) < 5e-3);
    CHECK(gap(seats("pig", "Age:-1")[0], {0, 0.434375, 0}) < 5e-3);
    CHECK(gap(seats("creeper", "")[0], {0, 1.7, 0}) < 5e-3);
    CHECK(gap(seats("armor_stand", "Marker:1")[0], {0, 0, 0}) < 5e-3);
    CHECK(gap(seats("interaction", "height:2f")[0], {0, 2, 0}) < 5e-3);
    CHECK(gap(seats("oak_boat", "")[0], {0, 0.1875, 0}) < 5e-3);
    const std::vector<glm::vec3> crew = seats("oak_boat", "Rotation:[90f,0f]", 2);
    CHECK(gap(crew[0], {-0.2, 0.1875, 0}) < 5e-3);
    CHECK(gap(crew[1], {0.6, 0.1875, 0}) < 5e-3);
    // A zombie sits 0.7 low, and has a seat of its own at 2.0125.
    yard.draw("minecart", {0, 0, 0},
              fmt::format("{{Passengers:[{{id:zombie,Passengers:[{}]}}]}}", kSeatPost));
    CHECK(gap(postsIn(yard.list).at(0), {0, 0.1875 - 0.7 + 2.0125, 0}) < 5e-3);
    CHECK(yard.faults() == "");
}

TEST_CASE("Passengers are bounded in depth and in number") {
    EntityYard yard;
    std::string tower(kSeatPost);
    for (int i = 0; i < 100; ++i) {
        tower = fmt::format("{{id:marker,Passengers:[{}]}}", tower);
    }
    CHECK(yard.draw("marker", {0, 0, 0}, tower).empty());
    CHECK(yard.assets.diagnostics().size() == 1);
    yard.draw("marker", {0, 0, 0},
              fmt::format("{{Passengers:[{}]}}", fmt::join(std::vector(1030, kSeatPost), ",")));
    CHECK(postsIn(yard.list).size() == 1024);
    CHECK(contains(yard.faults(), "it carries more than 1024 passengers"));
}

TEST_CASE("A cart lies along its rail, and keeps its own turn off one") {
    EntityYard yard;
    yard.put({0, 0, 0}, "rail[shape=north_south]");
    yard.put({4, 0, 0}, "rail[shape=ascending_east]");
    const auto cart = [&](const glm::dvec3& position) {
        yard.draw("minecart", position, "{}");
        Box box;
        for (const Batch& batch : yard.list.batches()) {
            for (const EntityYard::Quad& quad :
                 batch.material.isBlended() ? std::vector<EntityYard::Quad>() : EntityYard::quadsOf(batch)) {
                std::ranges::for_each(quad, [&](const Vertex& corner) { box.include(corner.position); });
            }
        }
        return WorldBox{box.min, box.max};
    };
    // It is 20 by 16 pixels, from 1 to 11 above its position, which on a rail is one above the cell's floor.
    CHECK(boxGap(cart({8.5, 0, 0.5}), {7.875, 0.0625, 0}, {9.125, 0.6875, 1}) < 1e-3);
    CHECK(boxGap(cart({0.4, 0, 0.5}), {0, 0.125, -0.125}, {1, 0.75, 1.125}) < 1e-3);
    const double reach = 15.0 / 16.0 * std::sqrt(0.5);
    CHECK(boxGap(cart({4.5, 0.6, 0.5}), {4.5 - reach, 0.9375 - reach, 0}, {4.5 + reach, 0.9375 + reach, 1}) <
          1e-3);
}

TEST_CASE("A sleeper lies as its bed faces, whatever its yaw") {
    EntityYard yard;
    yard.put({0, 0, 0}, "red_bed[facing=north,part=head]");
    yard.put({8, 0, 0}, "red_bed[facing=east,part=head]");
    const char* asleep = "{sleeping_pos:[I;900,9,900],Rotation:[0f,0f]}";
    // Its feet are towards the foot of the bed.
    CHECK(yard.draw("villager", {0.5, 0.6875, 0.5}, asleep).max.z == Approx(0.5 + 1.52).margin(0.1));
    CHECK(yard.draw("villager", {8.5, 0.6875, 0.5}, asleep).min.x == Approx(8.5 - 1.52).margin(0.1));
}

TEST_CASE("Mobs and drops live, and stands are baked") {
    EntityYard yard;
    CHECK(yard.draw("zombie", {0, 0, 0}, "{}", 0.0) != yard.draw("zombie", {0, 0, 0}, "{}", 0.8));
    yard.draw("armor_stand", {0, 0, 0}, "{ArmorItems:[{},{},{},{id:iron_helmet,Count:1b}]}");
    REQUIRE(yard.list.batches().size() == 2);
    CHECK(std::ranges::all_of(yard.list.batches(),
                              [](const Batch& batch) { return batch.kind == Batch::Kind::Stills; }));

    // A drop's underside bobs from 0.0625 to 0.2625, once in 3.14 seconds.
    Box undersides;
    for (int step = 0; step < 16; ++step) {
        undersides.include(glm::vec3(yard.draw("item", {0, 0, 0}, "{Item:{id:stone}}", 0.19635 * step).min));
    }
    CHECK(undersides.min.y == Approx(0.0625).margin(3e-3));
    CHECK(undersides.max.y == Approx(0.2625).margin(3e-3));
    CHECK(yard.faults() == "");
}

TEST_CASE("Loose blocks, thrown items and orbs have the game's sizes") {
    EntityYard yard;
    CHECK(boxGap(yard.draw("falling_block", {0.5, 2, 0.5}, "{}"), {0, 2, 0}, {1, 3, 1}) < 1e-3);
    CHECK(boxGap(yard.draw("tnt", {0, 0, 0}, "{fuse:0,block_state:{Name:stone}}"), {-0.65, -0.15, -0.65},
                 {0.65, 1.15, 0.65}) < 1e-3);
    // A block on the ground is a quarter of its size.
    CHECK(gap(yard.draw("fireball", {0, 0, 0}, "{Item:{id:stone}}").size(), glm::dvec3(0.75)) < 1e-3);
    CHECK(boxGap(yard.draw("experience_orb", {0, 0, 0}, "{Value:37}"), {-0.15, 0.025, 0}, {0.15, 0.325, 0}) <
          1e-3);
    CHECK(EntityYard::quadsOf(yard.list.batches()[0]).at(0)[0].uv == glm::vec2(0.0F, 0.25F));
    CHECK(yard.faults() == "");
}

TEST_CASE("A name shows over a mob, but over a stand only if it is told to") {
    EntityYard yard;
    // The plate reaches one pixel above the text, which hangs from 0.5 over the head.
    CHECK(yard.draw("pig", {0, 0, 0}, "{CustomName:Agnes}").max.y == Approx(0.9 + 0.525).margin(0.03));
    CHECK(yard.draw("pig", {0, 0, 0}, "{CustomName:Agnes,CustomNameVisible:0}").max.y < 1.1);
    CHECK(yard.draw("armor_stand", {0, 0, 0}, "{CustomName:Shop,Invisible:1}").empty());
    CHECK(yard.draw("armor_stand", {0, 0, 0}, "{CustomName:Shop,Invisible:1,Marker:1,CustomNameVisible:1}")
              .max.y == Approx(0.525).margin(0.03));
}

TEST_CASE("Markers are not missed, an unknown id is, and a mob's bad tag is named by position") {
    EntityYard yard;
    CHECK(yard.draw({EntityYard::entity("marker", {0, 0, 0}, "{}"),
                     EntityYard::entity("interaction", {0, 0, 0}, "{}"),
                     EntityYard::entity("area_effect_cloud", {0, 0, 0}, "{}"),
                     EntityYard::entity("my:yak", {1, 0, 0}, "{}"),
                     EntityYard::entity("my:yak", {2, 0, 0}, "{}")})
              .empty());
    CHECK(yard.undrawn == std::map<ResourceId, std::uint64_t>{{"my:yak", 2}});
    CHECK(contains(yard.faults(), "my:yak at 1, 0, 0: no mob named"));
    CHECK_FALSE(yard.draw("sheep", {3, 4, 5}, "{Color:99}").empty());
    CHECK(contains(yard.faults(), "sheep at 3, 4, 5: Color is 99"));
}

} // namespace
} // namespace bakestone::test
