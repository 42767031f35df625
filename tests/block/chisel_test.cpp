#include "block/item_workshop.hpp"
#include "support/property.hpp"

#include <bakestone/block/chiselled_block.hpp>

#include <map>

namespace bakestone::test {
namespace {

constexpr int kBits = ChiselledBlock::kSide;
const BlockBox kAllBits{glm::ivec3(0), glm::ivec3(kBits - 1)};

struct Quarry {
    Assets assets = Assets::load().value();
    StateId stone = assets.state("stone").value();
    StateId glass = assets.state("glass").value();
    StateId planks = assets.state("oak_planks").value();

    [[nodiscard]] SpriteId spriteOf(StateId state) const {
        return assets.block(state).parts[0].variants[0].model->allQuads()[0].sprite;
    }
};

/// A face of a bit: x, y, z and the side.
using BitFace = std::array<int, 4>;

template <class Visit>
void forEachBit(const BlockBox& box, Visit visit) {
    for (int y = box.min.y; y <= box.max.y; ++y) {
        for (int z = box.min.z; z <= box.max.z; ++z) {
            for (int x = box.min.x; x <= box.max.x; ++x) {
                visit(glm::ivec3(x, y, z));
            }
        }
    }
}

/// Found bit by bit: a face shows against air, and against glass unless it is glass itself.
std::multimap<BitFace, SpriteId> exposedFaces(const Quarry& quarry, const ChiselledBlock& block) {
    std::multimap<BitFace, SpriteId> faces;
    forEachBit(kAllBits, [&](const glm::ivec3& bit) {
        const StateId own = block.at(bit);
        for (std::size_t side = 0; own != StateId::Air && side < 6; ++side) {
            const glm::ivec3 next = bit + offsetOf(kDirections[side]);
            const StateId other = kAllBits.contains(next) ? block.at(next) : StateId::Air;
            if (other == StateId::Air || (other == quarry.glass && own != other)) {
                faces.emplace(BitFace{bit.x, bit.y, bit.z, static_cast<int>(side)}, quarry.spriteOf(own));
            }
        }
    });
    return faces;
}

/// With an entry each time that a quad covers a face. The side comes from the quad's winding.
std::multimap<BitFace, SpriteId> coveredFaces(const BakedModel& model) {
    std::multimap<BitFace, SpriteId> faces;
    for (const BakedQuad& quad : model.allQuads()) {
        const Direction side = nearestDirection(faceNormal(quad.corners()));
        const Box bounds = boundsOfQuads({&quad, 1});
        const glm::ivec3 out = offsetOf(side);
        const BlockBox bits{glm::ivec3(bounds.min * 16.0F) - glm::max(out, 0),
                            glm::ivec3(bounds.max * 16.0F) - glm::min(out, 0) - 1};
        forEachBit(bits, [&](const glm::ivec3& bit) {
            faces.emplace(BitFace{bit.x, bit.y, bit.z, static_cast<int>(side)}, quad.sprite);
        });
    }
    return faces;
}

ChiselledBlock anyCarving(const Quarry& quarry) {
    const std::array states = {StateId::Air, quarry.stone, quarry.glass, quarry.planks};
    const auto anyBit = [] { return glm::ivec3(anyInt(-2, 17), anyInt(-2, 17), anyInt(-2, 17)); };
    const auto anyState = [&] { return states[static_cast<std::size_t>(anyInt(0, 3))]; };
    ChiselledBlock block(anyState());
    for (int boxes = anyInt(0, 12); boxes > 0; --boxes) {
        const glm::ivec3 a = anyBit();
        const glm::ivec3 b = anyBit();
        block.fill({glm::min(a, b), glm::max(a, b)}, anyState());
    }
    for (int specks = anyInt(0, 40); specks > 0; --specks) {
        const glm::ivec3 bit = anyBit();
        block.set(bit, anyState());
    }
    return block;
}

} // namespace

TEST_CASE("A carving's quads cover exactly its exposed bit faces, with no overlap") {
    const Quarry quarry;
    checkProperty(
        [&] {
            const ChiselledBlock block = anyCarving(quarry);
            RC_ASSERT((coveredFaces(*block.bake(quarry.assets).model) == exposedFaces(quarry, block)));
        },
        60);
}

TEST_CASE("A carving's quads are in a cull list exactly when they lie on that wall") {
    const Quarry quarry;
    const auto onOwnWall = [](const BakedQuad& quad) {
        const float depth = quad.corners()[0].position[indexOf(axisOf(quad.direction))];
        return depth == (isPositive(quad.direction) ? 1.0F : 0.0F);
    };
    checkProperty(
        [&] {
            const BakedModelPtr model = anyCarving(quarry).bake(quarry.assets).model;
            RC_ASSERT(std::ranges::none_of(model->quads(std::nullopt), onOwnWall));
            for (const Direction side : kDirections) {
                for (const BakedQuad& quad : model->quads(side)) {
                    RC_ASSERT(quad.direction == side && onOwnWall(quad));
                }
            }
        },
        30);
}

TEST_CASE("A full grid bakes to the quads of its block, turned as they are") {
    const Quarry quarry;
    const std::string name = GENERATE("stone", "oak_log[axis=x]", "furnace[facing=east]", "grass_block");
    const StateId state = quarry.assets.state(name).value();
    const BakedModelPtr carved = ChiselledBlock(state).bake(quarry.assets).model;
    const BakedModel& source = *quarry.assets.block(state).parts[0].variants[0].model;
    CAPTURE(name);
    REQUIRE(carved->allQuads().size() == (name == "grass_block" ? 10U : 6U));
    for (std::size_t i = 0; i < carved->allQuads().size(); ++i) {
        const BakedQuad& ours = carved->allQuads()[i];
        const BakedQuad& theirs = source.allQuads()[i];
        CHECK(std::tie(ours.sprite, ours.layer, ours.tintIndex) ==
              std::tie(theirs.sprite, theirs.layer, theirs.tintIndex));
        for (std::size_t corner = 0; corner < 4; ++corner) {
            CHECK(gap(ours.corners()[corner].position, theirs.corners()[corner].position) < 1e-6);
            CHECK(gap(ours.corners()[corner].uv, theirs.corners()[corner].uv) < 1e-6);
        }
    }
}

TEST_CASE("A bit shows the texel that lies over it, even from a slab") {
    const Quarry quarry;
    ChiselledBlock block;
    block.set({3, 12, 5}, quarry.assets.state(GENERATE("oak_planks", "oak_slab")).value());
    const BakedModelPtr model = block.bake(quarry.assets).model;
    const BakedQuad& south = *std::ranges::find(model->allQuads(), Direction::South, &BakedQuad::direction);
    const Sprite& sprite = quarry.assets.atlas().sprite(south.sprite);
    CHECK(gap(sprite.toLocal(south.corners()[0].uv), glm::vec2(3, 3)) < 0.03);
    CHECK(gap(sprite.toLocal(south.corners()[2].uv), glm::vec2(4, 4)) < 0.03);
}

TEST_CASE("Bits keep their block's tint and light, in the hand too") {
    const Quarry quarry;
    ChiselledBlock block;
    block.set({0, 0, 0}, quarry.assets.state("birch_leaves").value());
    block.set({2, 0, 0}, quarry.assets.state("water").value());
    block.set({4, 0, 0}, quarry.assets.state("glowstone").value());
    block.set({6, 0, 0}, quarry.assets.state("poppy").value());
    const Carving carving = block.bake(quarry.assets);

    std::map<int, Vertex> byX;
    for (const BakedQuad& quad :
         quarry.assets.item(*carving.model, carving.tints).quads(ItemDisplayContext::Gui)) {
        byX[static_cast<int>(boundsOfQuads({&quad, 1}).min.x * 8.0F) * 2] = quad.corners()[0];
    }
    CHECK(carving.model->allQuads().size() == 24);
    CHECK(byX.at(0).color == Color::fromRgb(0x80A755));
    CHECK(byX.at(2).color == Color::fromRgb(0x3F76E4));
    CHECK(Light::fromPacked(byX.at(4).light).block == 15);
    CHECK(byX.at(6).color == kWhite);
}

TEST_CASE("Chiselled blocks with the same bits are equal, however they were made") {
    const Quarry quarry;
    ChiselledBlock block(quarry.stone);
    block.set({1, 2, 3}, quarry.glass);
    CHECK(block.at({1, 2, 3}) == quarry.glass);
    CHECK(block != ChiselledBlock(quarry.stone));
    block.set({1, 2, 3}, quarry.stone);
    CHECK(block == ChiselledBlock(quarry.stone));
    block.fill(kAllBits, StateId::Air);
    CHECK(block.empty());
    CHECK(block.bake(quarry.assets).model->allQuads().empty());
}

} // namespace bakestone::test
