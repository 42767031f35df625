#include "block/test_pack.hpp"
#include "support/property.hpp"

#include <bakestone/block/face_bakery.hpp>

#include <glm/geometric.hpp>

#include <bit>

namespace bakestone::test {
namespace {

struct Bakehouse {
    Assets assets = TestPack().load();
    const Sprite& sprite = *assets.atlas().find("m:block/solid");
    FaceBakery bakery{assets.atlas()};

    [[nodiscard]] BakedQuad bake(const BlockElement& element, Direction side, BlockElementFace face = {},
                                 const ModelRotation& rotation = {}) const {
        face.sprite = sprite.id;
        return bakery.bakeQuad(element, side, face, rotation);
    }

    [[nodiscard]] bool hasUvs(const BakedQuad& quad, const std::array<glm::vec2, 4>& expected) const {
        const auto uvs = FaceBakery::localUvs(quad, sprite);
        return std::equal(uvs.begin(), uvs.end(), expected.begin(),
                          [](const glm::vec2& a, const glm::vec2& b) { return gap(a, b) < 1e-3; });
    }
};

/// What the full cube shows at a point of that side, from the table of the model format.
glm::vec2 worldAlignedUv(const glm::vec3& point, Direction side) {
    const glm::vec3 p = point * 16.0F;
    const std::array<glm::vec2, 6> bySide = {{{p.x, 16 - p.z},
                                              {p.x, p.z},
                                              {16 - p.x, 16 - p.y},
                                              {p.x, 16 - p.y},
                                              {p.z, 16 - p.y},
                                              {16 - p.z, 16 - p.y}}};
    return bySide[indexOf(side)];
}

} // namespace

TEST_CASE_METHOD(Bakehouse, "a north face has the 32 ints worked out by hand") {
    const BakedQuad quad = bake({.from = {2, 0, 4}, .to = {10, 8, 12}}, Direction::North, {.tintIndex = 2});
    const std::array<glm::vec3, 4> positions = {
        {{0.625, 0.5, 0.25}, {0.625, 0, 0.25}, {0.125, 0, 0.25}, {0.125, 0.5, 0.25}}};
    // The rectangle is 6..14 by 8..16, and each corner moves a thousandth of the way across it.
    const std::array<glm::vec2, 4> texels = {
        {{6.008, 8.008}, {6.008, 15.992}, {13.992, 15.992}, {13.992, 8.008}}};
    const glm::vec2 atlasSize = assets.atlas().texture().image().size();
    for (std::size_t i = 0; i < 4; ++i) {
        const auto ints = std::span(quad.vertices).subspan(8 * i, 8);
        const auto real = [&](std::size_t index) { return std::bit_cast<float>(ints[index]); };
        CHECK((glm::vec3(real(0), real(1), real(2)) == positions[i]));
        CHECK(ints[3] == -1);
        CHECK(gap(glm::vec2(real(4), real(5)) * atlasSize,
                  glm::vec2(sprite.area.x, sprite.area.y) + texels[i]) < 5e-4);
        CHECK(ints[6] == 0);
        CHECK(ints[7] == 0x810000);
    }
    CHECK(quad.direction == Direction::North);
    CHECK(quad.tintIndex == 2);
    CHECK(hasUvs(quad, {{{6, 8}, {6, 16}, {14, 16}, {14, 8}}}));
}

TEST_CASE_METHOD(Bakehouse, "a face's rotation shifts its UVs by one corner for each quarter turn") {
    const glm::vec4 uv(1, 2, 3, 4);
    CHECK(hasUvs(bake({}, Direction::Up, {.uv = uv, .rotation = 90}), {{{1, 4}, {3, 4}, {3, 2}, {1, 2}}}));
    CHECK(hasUvs(bake({}, Direction::Up, {.uv = uv, .rotation = -90}), {{{3, 2}, {1, 2}, {1, 4}, {3, 4}}}));
}

TEST_CASE_METHOD(Bakehouse, "an element turns about its origin, and rescales to reach the corners") {
    BlockElement plane{
        .from = {0, 0, 8}, .to = {16, 16, 8}, .rotation = ElementRotation{.degrees = {0, 45, 0}}};
    const float reach = 0.5F * std::sqrt(0.5F);
    CHECK(gap(bake(plane, Direction::South).corners()[0].position, {0.5F - reach, 1, 0.5F + reach}) < 1e-6);
    plane.rotation->rescale = true;
    CHECK(gap(bake(plane, Direction::South).corners()[0].position, {0, 1, 1}) < 1e-6);
    CHECK(bake(plane, Direction::South).corners()[0].normal == 0x5A005A);

    // About x first: the corner (0, 16, 0) goes to (0, 0, 16), and then about y to (16, 0, 0).
    const BlockElement cube{.rotation = ElementRotation{.origin = {0, 0, 0}, .degrees = {90, 90, 0}}};
    CHECK(gap(bake(cube, Direction::Up).corners()[0].position, {1, 0, 0}) == 0);
}

TEST_CASE_METHOD(Bakehouse, "a variant's turn carries faces and their pictures round") {
    CHECK(ModelRotation{.y = 90}.rotate(Direction::North) == Direction::East);
    CHECK(ModelRotation{.x = 90}.rotate(Direction::Up) == Direction::North);
    CHECK(ModelRotation{.z = 90}.rotate(Direction::Up) == Direction::East);
    CHECK(ModelRotation{.y = 22.5F}.rotate(Direction::Up) == Direction::Up);
    CHECK_FALSE(ModelRotation{.y = 22.5F}.rotate(Direction::North));
    // The corner that was south-west is now north-west, where an upward face starts.
    const BakedQuad top = bake({}, Direction::Up, {}, {.y = 90});
    CHECK((top.corners()[0].position == glm::vec3(0, 1, 0)));
    CHECK(hasUvs(top, {{{0, 16}, {16, 16}, {16, 0}, {0, 0}}}));
}

TEST_CASE_METHOD(Bakehouse, "uvlock keeps an uneven face square to the world in all 16 turns") {
    const BlockElement step{.from = {8, 8, 1}, .to = {16, 13, 15}};
    for (int turn = 0; turn < 16; ++turn) {
        const ModelRotation rotation{.x = 90.0F * (turn & 3), .y = 90.0F * (turn >> 2), .uvLock = true};
        for (const Direction side : kDirections) {
            const BakedQuad quad = bake(step, side, {}, rotation);
            std::array<glm::vec2, 4> expected;
            for (std::size_t i = 0; i < 4; ++i) {
                expected[i] = worldAlignedUv(quad.corners()[i].position, quad.direction);
            }
            CHECK(quad.direction == rotation.rotate(side));
            CHECK(hasUvs(quad, expected));
        }
    }
}

TEST_CASE_METHOD(Bakehouse, "an inside-out element faces inward") {
    const BakedQuad quad = bake({.from = {16, 0, 0}, .to = {0, 16, 16}}, Direction::Up);
    CHECK(quad.direction == Direction::Down);
    CHECK(quad.corners()[0].position.y == 1.0F);
    CHECK(quad.corners()[0].normal == 0x8100);
}

TEST_CASE_METHOD(Bakehouse, "any baked face faces out of its element, and gives its UVs back") {
    checkProperty([&] {
        const auto anyVector = [](float low, float high) {
            return glm::vec3{anyFloat(low, high), anyFloat(low, high), anyFloat(low, high)};
        };
        const BlockElement element{.from = anyVector(-16, 7),
                                   .to = anyVector(9, 32),
                                   .rotation = ElementRotation{.degrees = anyVector(-180, 180)},
                                   .lightEmission = anyInt(0, 15)};
        const glm::vec4 uv{anyFloat(0, 16), anyFloat(0, 16), anyFloat(0, 16), anyFloat(0, 16)};
        const BakedQuad quad =
            bake(element, kDirections[anyInt(0, 5)], {.uv = uv}, {.y = 90.0F * anyInt(0, 3)});
        RC_ASSERT(hasUvs(quad, {{{uv.x, uv.y}, {uv.x, uv.w}, {uv.z, uv.w}, {uv.z, uv.y}}}));
        const glm::vec3 normal = faceNormal(quad.corners());
        for (const Vertex& corner : quad.corners()) {
            RC_ASSERT(gap(unpackNormal(corner.normal), normal) < 0.005);
            RC_ASSERT(glm::dot(corner.position - 0.5F, normal) > 0.06F);
            RC_ASSERT(corner.light == 0x100010U * element.lightEmission);
        }
    });
}

} // namespace bakestone::test
