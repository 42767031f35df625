#include "support/property.hpp"

#include <bakestone/core/geometry.hpp>
#include <bakestone/entity/part_mesh.hpp>

#include <glm/geometric.hpp>

using namespace bakestone;
using test::anyFloat;
using test::anyInt;
using test::gap;

namespace {

/// In pixels and texels.
std::array<Vertex, 4> sideOf(const Cube& cube, Direction side) {
    std::array<Vertex, 4> corners =
        unpackQuad(cube.bake(side, cube.textureLayout()[indexOf(side)].value(), {1, 1}).value());
    for (Vertex& corner : corners) {
        corner.position *= 16.0F;
    }
    return corners;
}

glm::vec2 texelAt(const Cube& cube, Direction side, const glm::vec3& corner) {
    for (const Vertex& vertex : sideOf(cube, side)) {
        if (gap(vertex.position, corner) < 1e-4) {
            return vertex.uv;
        }
    }
    return glm::vec2(-1.0F);
}

std::size_t quadCountOf(const Cube& cube) {
    const BoneCube placed{BoneId{0}, cube};
    const PartMesh baked = PartMesh::bake({&placed, 1}, {64, 64});
    return baked.mesh ? baked.mesh.quads().size() : 0;
}

} // namespace

TEST_CASE("Box UV unfolds a cube as a skin is painted") {
    // 4 wide, 6 high and 2 deep at (10, 20): the row of sides starts at v = 22, and breaks at u = 12, 16
    // and 18.
    const Cube cube{{10, 20}, {0, 0, 0}, {4, 6, 2}};
    CHECK(texelAt(cube, Direction::North, {0, 0, 0}) == glm::vec2(12, 22));
    CHECK(texelAt(cube, Direction::North, {4, 6, 0}) == glm::vec2(16, 28));
    CHECK(texelAt(cube, Direction::West, {0, 0, 2}) == glm::vec2(10, 22));
    CHECK(texelAt(cube, Direction::West, {0, 6, 0}) == glm::vec2(12, 28));
    CHECK(texelAt(cube, Direction::East, {4, 0, 0}) == glm::vec2(16, 22));
    CHECK(texelAt(cube, Direction::East, {4, 6, 2}) == glm::vec2(18, 28));
    CHECK(texelAt(cube, Direction::South, {4, 0, 2}) == glm::vec2(18, 22));
    CHECK(texelAt(cube, Direction::South, {0, 6, 2}) == glm::vec2(22, 28));
    CHECK(texelAt(cube, Direction::Down, {0, 0, 2}) == glm::vec2(12, 20));
    CHECK(texelAt(cube, Direction::Down, {4, 0, 0}) == glm::vec2(16, 22));
    // The underside has its front edge at the bottom of its patch too.
    CHECK(texelAt(cube, Direction::Up, {0, 6, 2}) == glm::vec2(16, 20));
    CHECK(texelAt(cube, Direction::Up, {4, 6, 0}) == glm::vec2(20, 22));
}

TEST_CASE("Every side of any cube faces outward from its inflated box") {
    test::checkProperty([] {
        const Cube cube{.min = {anyFloat(-9, 9), anyFloat(-9, 9), anyFloat(-9, 9)},
                        .size = {anyFloat(1, 9), anyFloat(1, 9), anyFloat(1, 9)},
                        .inflate = anyFloat(-0.4F, 2),
                        .mirror = anyInt(0, 1) == 1};
        Box box;
        for (const Direction side : kDirections) {
            const std::array<Vertex, 4> corners = sideOf(cube, side);
            const glm::vec3 outward = glm::vec3(offsetOf(side)) * glm::vec3(cube.mirror ? -1 : 1, 1, 1);
            RC_ASSERT(gap(faceNormal(corners), outward) < 1e-4);
            for (const Vertex& corner : corners) {
                RC_ASSERT(gap(unpackNormal(corner.normal), outward) < 1e-2);
                RC_ASSERT(glm::dot(corner.position - (cube.min + cube.size / 2.0F), outward) > 0.0F);
                box.include(corner.position);
            }
        }
        RC_ASSERT(gap(box.min, cube.min - cube.inflate) < 1e-4);
        RC_ASSERT(gap(box.max, cube.min + cube.size + cube.inflate) < 1e-4);
    });
}

TEST_CASE("A mirrored cube is the reflection of the plain one, and inflating moves no texel") {
    test::checkProperty([] {
        const glm::vec3 size(anyInt(1, 9), anyInt(1, 9), anyInt(1, 9));
        const Cube plain{{anyInt(0, 30), anyInt(0, 30)}, -size / 2.0F, size};
        Cube mirrored = plain;
        mirrored.mirror = true;
        mirrored.inflate = anyFloat(0, 1);
        for (const Direction side : kDirections) {
            for (const Vertex& corner : sideOf(plain, side)) {
                const glm::vec3 moved =
                    (corner.position + glm::sign(corner.position) * mirrored.inflate) * glm::vec3(-1, 1, 1);
                RC_ASSERT(gap(texelAt(mirrored, side, moved), corner.uv) == 0.0);
            }
        }
    });
}

TEST_CASE("Faces may have their own texels, turns and surfaces") {
    Cube cube{.size = {4, 6, 2}, .faces = CubeFaces{}};
    (*cube.faces)[indexOf(Direction::North)] = CubeFace{{1, 2, 5, 8}, 1};
    (*cube.faces)[indexOf(Direction::South)] = CubeFace{.uv = {0, 0, 1, 1}, .surface = 1};

    // From the front, a clockwise turn takes the picture's top left to the top right, which is +x.
    CHECK(texelAt(cube, Direction::North, {4, 0, 0}) == glm::vec2(1, 2));
    CHECK(texelAt(cube, Direction::North, {4, 6, 0}) == glm::vec2(5, 2));
    CHECK(quadCountOf(cube) == 1);

    const BoneCube placed{BoneId{3}, cube};
    const PartMesh second = PartMesh::bake({&placed, 1}, {16, 16}, 1);
    CHECK(second.mesh.quads().size() == 1);
    CHECK(second.bones == std::vector{BoneId{3}});
}

TEST_CASE("A cube turns about its own pivot") {
    const Cube cube{.size = {4, 6, 2}, .rotation = {0, 0, glm::radians(90.0F)}, .pivot = {4, 0, 0}};
    CHECK(texelAt(cube, Direction::North, {4, -4, 0}) == glm::vec2(2, 2));
}

TEST_CASE("Odd cubes bake as an editor shows them") {
    SECTION("fractional sizes keep their shape and round their texels down") {
        CHECK(texelAt({.size = {2.5F, 2, 1.9F}}, Direction::North, {2.5F, 2, 0}) == glm::vec2(3, 3));
    }
    SECTION("a sheet has two sides that do not share a plane") {
        const Cube sheet{.size = {4, 0, 4}};
        CHECK(quadCountOf(sheet) == 2);
        CHECK(sideOf(sheet, Direction::Down)[0].position.y < sideOf(sheet, Direction::Up)[0].position.y);
        CHECK(gap(unpackNormal(sideOf(sheet, Direction::Up)[0].normal), glm::vec3(0, 1, 0)) < 1e-2);
    }
    SECTION("a negative size is inside out") {
        const std::array<Vertex, 4> top =
            sideOf({.min = glm::vec3(6), .size = glm::vec3(-12)}, Direction::Down);
        CHECK(glm::dot(faceNormal(top), top[0].position) < 0.0F);
    }
    SECTION("what is not finite is left out") {
        CHECK(quadCountOf({.min = {NAN, 0, 0}, .size = {1, 1, 1}}) == 0);
        CHECK(quadCountOf({.texOffs = {INFINITY, 0}, .size = {1, 1, 1}}) == 0);
    }
}
