#include "terrain/yard.hpp"

#include <bakestone/terrain/translucent_order.hpp>

namespace bakestone::test {
namespace {

constexpr double kSourceHeight = 8.0 / 9.0 - 0.001;

/// From 0 to 1 across the sprite.
glm::vec2 uvIn(const char* sprite, const SectionVertex& vertex) {
    return builtinAssets().atlas().find(sprite)->toLocal(vertex.uv()) / 16.0F;
}

TEST_CASE("A still pool is one level surface, seen from both sides") {
    Yard yard;
    yard.fill({{0, 0, 0}, {4, 3, 4}}, "stone");
    yard.fill({{1, 1, 1}, {3, 3, 3}}, "water");
    const SectionMesh mesh = meshesOf(yard.terrain()).at({0, 0, 0});
    CHECK(mesh.range(RenderLayer::Translucent).count == 2 * 9);
    CHECK_FALSE(mesh.needsSorting);
    const Face surface = yard.face({1, 3, 1}, Up, true);
    CHECK(gap(uvIn("block/water_still", surface.vertexAt({1, 3 + kSourceHeight, 1})), {0, 0}) < 0.01);
    CHECK(gap(uvIn("block/water_still", surface.vertexAt({2, 3 + kSourceHeight, 2})), {1, 1}) < 0.01);
    CHECK(surface.quad[0].color == Color::fromRgb(0x3F76E4));
    CHECK(surface.quad[0].skyLight == 240);
}

TEST_CASE("A stream slopes by the weighted heights at its corners, and its sprite runs downhill") {
    Yard yard;
    yard.fill({{0, 0, 0}, {4, 1, 2}}, "stone");
    yard.set({1, 1, 1}, "water[level=0]");
    yard.set({2, 1, 1}, "water[level=1]");
    yard.set({3, 1, 1}, "water[level=2]");
    const Face middle = yard.face({2, 1, 1}, Up, true);
    const SectionVertex& upstream = middle.vertexAt({2, 1 + (10 * 8 + 7) / 9.0 / 11 - 0.001, 1});
    const SectionVertex& downstream = middle.vertexAt({3, 1 + (7 + 6) / 9.0 / 2 - 0.001, 1});
    CHECK(gap(uvIn("block/water_flow", upstream), {0.75, 0.25}) < 0.01);
    CHECK(gap(uvIn("block/water_flow", downstream), {0.75, 0.75}) < 0.01);
}

TEST_CASE("Falling water fills its cell, and lava is opaque and bright") {
    Yard yard;
    yard.fill({{0, 15, 0}, {0, 16, 0}}, "water[level=8]");
    yard.set({5, 0, 5}, "lava");
    CHECK(yard.faces({0, 15, 0}, Up, true).empty());
    CHECK(yard.faces({0, 15, 0}, East, true).at(0).bounds.max.y == 16.0);
    const Face lava = yard.face({5, 0, 5}, Up, true);
    CHECK(lava.layer == RenderLayer::Solid);
    CHECK(lava.quad[0].blockLight == 240);
    // Beside two empty cells, a source weighs 10 of 12.
    CHECK(lava.bounds.max.y == Approx(8.0 / 9.0 * 10 / 12 - 0.001).margin(1e-4));
}

TEST_CASE("A waterlogged block is its model and water, which stays under a top slab") {
    Yard yard;
    yard.fill({{0, 0, 0}, {3, 1, 2}}, "stone");
    yard.set({1, 1, 1}, "oak_fence[waterlogged=true]");
    yard.set({2, 1, 1}, "oak_slab[type=top,waterlogged=true]");
    CHECK(yard.faces({1, 1, 1}, Up).size() == 1);
    CHECK(yard.faces({1, 1, 1}, Up, true).size() == 1);
    CHECK(yard.faces({1, 1, 1}, East, true).empty());
    CHECK(yard.face({2, 1, 1}, Up).bounds.min.y == 2.0);
    CHECK(yard.face({2, 1, 1}, Up, true).bounds.max.y == Approx(1 + kSourceHeight).margin(1e-4));
}

TEST_CASE("Water shows a one-sided overlay against glass") {
    Yard yard;
    yard.fill({{0, 0, 0}, {2, 1, 2}}, "stone");
    yard.set({1, 1, 1}, "water");
    yard.set({2, 1, 1}, "glass");
    const glm::vec2 uv = uvIn("block/water_overlay", yard.face({1, 1, 1}, East, true).quad[1]);
    CHECK(gap(uv, {0.5, 0.5}) < 0.01);
    CHECK(yard.faces({1, 1, 1}, West, true).empty());
}

TEST_CASE("Translucent faces that look at the camera are sorted far to near, from either side") {
    Yard yard;
    yard.set({2, 0, 0}, "red_stained_glass");
    yard.set({3, 0, 0}, "water");
    yard.set({6, 0, 0}, "yellow_stained_glass_pane[north=true,south=true,waterlogged=true]");
    yard.set({9, 0, 0}, "blue_stained_glass");
    const SectionMesh mesh = meshesOf(yard.terrain()).at({0, 0, 0});
    REQUIRE(mesh.needsSorting);
    const glm::dvec3 middle(8.0, 0.5, 0.5);
    for (const Direction towardsCamera : {West, East}) {
        const glm::dvec3 eye = middle + 40.0 * glm::dvec3(offsetOf(towardsCamera));
        for (const Camera& camera :
             {Camera::perspective(eye, middle, 1, 1), Camera::orthographic(eye, middle, 4, 1)}) {
            std::vector<std::uint32_t> order;
            TranslucentOrder(camera, mesh.position).sort(mesh, order);
            std::vector<double> distances;
            for (const std::uint32_t index : order) {
                const SectionVertex vertex = mesh.quadsOf(RenderLayer::Translucent)[index][0];
                if (vertex.direction() == towardsCamera) {
                    distances.push_back(std::abs(vertex.position().x - eye.x));
                }
            }
            CHECK(distances.size() >= 7);
            CHECK(std::is_sorted(distances.rbegin(), distances.rend()));
        }
    }
}

TEST_CASE("A distant section keeps its order while the camera walks") {
    const auto orderFrom = [](const glm::dvec3& eye) {
        return TranslucentOrder(Camera::perspective(eye, {0, 0, 0}, 1, 1), {0, 0, 0});
    };
    CHECK((orderFrom({40, 30, -20}) == orderFrom({90, 17, -1})));
    CHECK((orderFrom({40, 30, -20}) != orderFrom({40, 30, 5})));
}

} // namespace
} // namespace bakestone::test
