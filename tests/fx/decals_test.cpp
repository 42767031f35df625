#include "yard.hpp"

#include <bakestone/fx/decals.hpp>

namespace bakestone::test {
namespace {

struct DecalYard : Yard {
    Decals decals{2};
    DecalStyle style{.size = 1.0F, .lifetime = 10.0F, .fade = 4.0F};

    void pass(float seconds) {
        decals.update(seconds, terrain);
        list.clear();
        decals.render(list);
    }

    /// Of the pieces that face `side` and lie at `level` along its axis.
    [[nodiscard]] float areaAt(Direction side, float level) const {
        float area = 0.0F;
        for (const auto& [a, b, c, d] : quads()) {
            if (std::abs(a.position[indexOf(axisOf(side))] - level) < 1e-5F) {
                area += glm::dot(glm::cross(c.position - a.position, d.position - b.position),
                                 glm::vec3(offsetOf(side))) /
                        2.0F;
            }
        }
        return area;
    }
};

TEST_CASE_METHOD(DecalYard, "A decal on open ground is whole, however it is turned") {
    decals.add(style, {.position = {0.2, 0.0, 0.9}, .radians = GENERATE(0.0F, 0.4F, 2.0F), .scale = 2.0F});
    pass(0.0F);
    CHECK(areaAt(Direction::Up, 0.0F) == Approx(4.0));
    for (const auto& quad : quads()) {
        const Vertex& corner = quad[1];
        CHECK(glm::distance(corner.position, {0.2F, 0.0F, 0.9F}) ==
              Approx(2.0F * glm::distance(corner.uv, glm::vec2(0.5F))).margin(1e-5));
    }
}

TEST_CASE_METHOD(DecalYard, "A decal stops at an edge, steps onto a slab, and goes with its block") {
    fill({{0, 0, 0}, {0, 0, 0}}, "stone");
    decals.add(style, {.position = {0.75, 1.0, 0.5}});
    pass(0.0F);
    CHECK(areaAt(Direction::Up, 1.0F) == Approx(0.75));
    CHECK(quads().size() == 1);

    fill({{1, 0, 0}, {1, 0, 0}}, "oak_slab");
    fill({{0, 0, 0}, {0, 0, 0}}, "air");
    pass(0.0F);
    CHECK(areaAt(Direction::Up, 1.0F) == 0.0F);
    CHECK(areaAt(Direction::Up, 0.5F) == Approx(0.25));
}

TEST_CASE_METHOD(DecalYard, "A decal faces out of each side of a block") {
    const Direction side = GENERATE(from_range(kDirections));
    fill({{0, 3, 0}, {0, 3, 0}}, "stone");
    const glm::dvec3 middle = glm::dvec3(0.5, 3.5, 0.5) + glm::dvec3(offsetOf(side)) / 2.0;
    decals.add(style, {.position = middle, .face = side, .radians = 1.0F, .scale = 3.0F});
    pass(0.0F);
    CHECK(areaAt(side, static_cast<float>(middle[indexOf(axisOf(side))])) == Approx(1.0));
}

TEST_CASE_METHOD(DecalYard, "Decals fade at the end of their lives, and the oldest makes room") {
    for (const double x : {0.5, 2.5, 4.5}) {
        decals.add(style, {.position = {x, 0.0, 0.5}});
    }
    decals.add(style, {.position = {NAN, 0.0, 0.0}});
    pass(6.0F);
    REQUIRE(quads().size() == 2);
    CHECK(quads()[0][0].position.x == 2.0F);
    CHECK(quads()[0][0].color.a == 255);
    pass(3.0F);
    CHECK(quads().at(0)[0].color.a == 63);
    pass(1.0F);
    CHECK(decals.size() == 0);
}

} // namespace
} // namespace bakestone::test
