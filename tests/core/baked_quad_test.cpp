#include "support/property.hpp"

#include <bakestone/core/baked_quad.hpp>

#include <glm/geometric.hpp>

using namespace bakestone;

namespace {

std::uint32_t intAt(const BakedQuad& quad, std::size_t vertex, std::size_t index) {
    return static_cast<std::uint32_t>(quad.vertices.at(vertex * 8 + index));
}

} // namespace

TEST_CASE("A vertex's fields land in the documented ints") {
    std::array<Vertex, 4> corners{};
    corners[2] = {.position = {1.0F, 0.5F, -2.0F},
                  .color = {0x11, 0x22, 0x33, 0x44},
                  .uv = {0.25F, 0.75F},
                  .light = Light{3, 12}.packed(),
                  .normal = packNormal({0, -1, 0})};
    const BakedQuad quad{.vertices = packQuad(corners)};

    const std::array<std::uint32_t, 8> expected = {0x3F800000, 0x3F000000, 0xC0000000, 0x44332211,
                                                   0x3E800000, 0x3F400000, 0x00C00030, 0x00008100};
    for (std::size_t index = 0; index < expected.size(); ++index) {
        CHECK(intAt(quad, 2, index) == expected.at(index));
    }
    CHECK(intAt(quad, 0, 3) == 0xFFFFFFFF);
    CHECK(kFullBright.packed() == 0xF000F0);
}

TEST_CASE("Transformers store ARGB as ABGR and compose, the later one winning") {
    std::array<BakedQuad, 2> quads{};
    applyingColor(0xFF000000)
        .andThen(applyingLightmap(15, 7))
        .andThen(applyingColor(0x80FF4020))
        .processInPlace(quads);
    for (const BakedQuad& quad : quads) {
        for (std::size_t vertex = 0; vertex < 4; ++vertex) {
            CHECK(intAt(quad, vertex, 3) == 0x802040FF);
            CHECK(intAt(quad, vertex, 6) == 0x007000F0);
        }
    }
}

TEST_CASE("A transformer changes its own int of each vertex and no other") {
    test::checkProperty([] {
        const BakedQuad before{.vertices = *rc::gen::arbitrary<QuadVertices>()};
        BakedQuad lit = before;
        BakedQuad coloured = before;
        applyingLightmap(test::anyInt(0, 15), test::anyInt(0, 15)).processInPlace(lit);
        applyingColor(*rc::gen::arbitrary<std::uint32_t>()).processInPlace(coloured);
        for (std::size_t i = 0; i < 32; ++i) {
            RC_ASSERT((i % 8 == 6 || lit.vertices.at(i) == before.vertices.at(i)));
            RC_ASSERT((i % 8 == 3 || coloured.vertices.at(i) == before.vertices.at(i)));
        }
    });
}

TEST_CASE("A packed normal is within half a step of the true one") {
    test::checkProperty([] {
        const glm::vec3 normal =
            glm::normalize(glm::vec3(test::anyFloat(-1, 1), test::anyFloat(-1, 1), test::anyFloat(0.1F, 1)));
        RC_ASSERT(test::gap(unpackNormal(packNormal(normal)), normal) < 0.501 / 127);
        RC_ASSERT(packNormal(-normal) < 0x1000000U);
    });
}
