#include "core/box_uv.hpp"
#include "entity/armor_suit.hpp"

namespace bakestone {
namespace {

std::vector<ArmorPiece> adultArmor() {
    using enum ArmorSlot;
    constexpr float kSleeve = 1.02F; // Not quite the chest's 1, or their fronts would fight for depth.
    const auto head = [](float u, float inflate) { return Cube{{u, 0}, {-4, -8, -4}, {8, 8, 8}, inflate}; };
    const auto trunk = [](float inflate) { return Cube{{16, 16}, {-4, 0, -2}, {8, 12, 4}, inflate}; };
    const auto arm = [&](float x, bool left) {
        return Cube{{40, 16}, {x, -2, -2}, {4, 12, 4}, kSleeve, left};
    };
    const auto leg = [](float inflate, bool left) {
        return Cube{{0, 16}, {-2, 0, -2}, {4, 12, 4}, inflate, left};
    };
    return {
        {"helmet", Head, "head", {head(0, 1.0F), head(32, 1.5F)}},
        {"chestplate", Chest, "body", {trunk(1.0F)}},
        {"right_sleeve", Chest, "right_arm", {arm(-3, false)}},
        {"left_sleeve", Chest, "left_arm", {arm(-1, true)}},
        {"waist", Legs, "body", {trunk(0.5F)}},
        {"right_pants", Legs, "right_leg", {leg(0.4F, false)}},
        {"left_pants", Legs, "left_leg", {leg(0.4F, true)}},
        {"right_boot", Feet, "right_leg", {leg(0.9F, false)}},
        {"left_boot", Feet, "left_leg", {leg(0.9F, true)}},
    };
}

/// A baby's armour is inflated by a different amount along each axis.
Cube unevenlyInflated(Cube cube, const glm::vec3& inflate) {
    CubeFaces& faces = cube.faces.emplace();
    for (const Direction side : kDirections) {
        faces[indexOf(side)] = {.uv = boxUvOf(side, cube.size) + glm::vec4(cube.texOffs, cube.texOffs)};
    }
    cube.min -= inflate;
    cube.size += 2.0F * inflate;
    return cube;
}

/// In the adult's order.
std::vector<ArmorPiece> babyArmor(const Skeleton& wearer) {
    struct Row {
        glm::vec3 pivot;
        Cube cube;
    };
    const std::array<Row, 9> rows = {{
        {{0, 15, 0}, {{0, 0}, {-4.5F, -7, -4.5F}, {9, 8, 8}}},
        {{0, 18, 0}, {{0, 17}, {-3, -3, -1.5F}, {6, 5, 3}}},
        {{-3.5F, 15.5F, 0}, {{30, 25}, {-1, 0, -1.53F}, {2, 5, 3}}},
        {{3.5F, 15.5F, 0}, {{30, 17}, {-1, 0, -1.53F}, {2, 5, 3}}},
        {{0, 18, 0}, {{0, 36}, {-3, -0.2F, -1.49F}, {5.9F, 2, 2.9F}}},
        {{-1.5F, 20, 0.5F}, {{18, 17}, {-1, -0.2F, -2}, {3, 4, 3}}},
        {{1.5F, 20, 0.5F}, {{18, 24}, {-2, -0.2F, -2}, {3, 4, 3}}},
        {{-1.5F, 20, 0.5F}, {{0, 29}, {-1, 2.9F, -2}, {3, 1, 3}, 0.0F, true}},
        {{1.5F, 20, 0.5F}, {{0, 25}, {-2, 2.9F, -2}, {3, 1, 3}}},
    }};
    std::vector<ArmorPiece> pieces = adultArmor();
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        ArmorPiece& piece = pieces[i];
        const bool inner = piece.slot == ArmorSlot::Legs;
        piece.cubes = {unevenlyInflated(rows[i].cube,
                                        inner ? glm::vec3(-0.2F, 0.2F, 0.2F) : glm::vec3(-0.1F, 0.5F, 0.3F))};
        if (const std::optional<BoneId> bone = wearer.findBone(piece.part)) {
            piece.offset = rows[i].pivot - wearer[*bone].rest.position();
        }
    }
    return pieces;
}

} // namespace

std::vector<ArmorPiece> usualArmor(const Skeleton& wearer, ArmorSize size) {
    return size == ArmorSize::Baby ? babyArmor(wearer) : adultArmor();
}

} // namespace bakestone
