#include "entity/armor_data.hpp"

#include <bakestone/entity/body_layers.hpp>

#include <string_view>

namespace bakestone {
namespace {

/// One box of a suit, as an adult wears it and as a baby with proportions of its own does.
struct ArmorBox {
    ArmorSlot slot;
    std::string_view part;
    Cube adult;
    std::optional<Cube> baby;
};

std::vector<ArmorBox> suitOfArmor() {
    using enum ArmorSlot;
    constexpr float kSleeve = 1.02F; // Not quite the chest's 1, or their fronts would fight for depth.
    return {
        {Head,
         "head",
         {{0, 0}, {-4, -8, -4}, {8, 8, 8}, 1.0F},
         {{{0, 0}, {-4.5F, -7.25F, -4}, {9, 8, 8}, 0.3F}}},
        {Head, "head", {{32, 0}, {-4, -8, -4}, {8, 8, 8}, 1.5F}, {}},
        {Chest,
         "body",
         {{16, 16}, {-4, 0, -2}, {8, 12, 4}, 1.0F},
         {{{0, 17}, {-3, 0, -1.5F}, {6, 5, 3}, 0.3F}}},
        {Chest,
         "right_arm",
         {{40, 16}, {-3, -2, -2}, {4, 12, 4}, kSleeve},
         {{{30, 25}, {-1, -0.8F, -1.47F}, {2, 5, 3}, 0.3F}}},
        {Chest,
         "left_arm",
         {{40, 16}, {-1, -2, -2}, {4, 12, 4}, kSleeve, true},
         {{{30, 17}, {-1, -0.8F, -1.53F}, {2, 5, 3}, 0.3F}}},
        {Legs,
         "body",
         {{16, 16}, {-4, 0, -2}, {8, 12, 4}, 0.5F},
         {{{0, 33}, {-3, 0, -1.5F}, {6, 5, 3}, 0.27F}}},
        {Legs,
         "right_leg",
         {{0, 16}, {-2, 0, -2}, {4, 12, 4}, 0.4F},
         {{{18, 17}, {-2, -0.2F, -1.5F}, {3, 4, 3}, 0.2F}}},
        {Legs,
         "left_leg",
         {{0, 16}, {-2, 0, -2}, {4, 12, 4}, 0.4F, true},
         {{{18, 24}, {-1, -0.2F, -1.52F}, {3, 4, 3}, 0.2F}}},
        {Feet,
         "right_leg",
         {{0, 16}, {-2, 0, -2}, {4, 12, 4}, 0.9F},
         {{{0, 25}, {-2, 2.8F, -1.5F}, {3, 1, 3}, 0.5F, true}}},
        {Feet,
         "left_leg",
         {{0, 16}, {-2, 0, -2}, {4, 12, 4}, 0.9F, true},
         {{{0, 29}, {-1, 2.78F, -1.52F}, {3, 1, 3}, 0.5F}}},
    };
}

/// `cubeOf` picks the cube of each box, if it has one.
template <class CubeOf>
std::array<PartMesh, 4> bakeSuit(const Skeleton& wearer, const glm::vec2& textureSize, CubeOf cubeOf) {
    std::array<std::vector<BoneCube>, 4> cubes;
    for (const ArmorBox& box : suitOfArmor()) {
        const std::optional<BoneId> bone = wearer.findBone(box.part);
        if (const std::optional<Cube> cube = cubeOf(box); bone && cube) {
            cubes[static_cast<std::size_t>(box.slot)].push_back({*bone, *cube});
        }
    }
    std::array<PartMesh, 4> pieces;
    for (std::size_t slot = 0; slot < pieces.size(); ++slot) {
        pieces[slot] = PartMesh::bake(cubes[slot], textureSize);
    }
    return pieces;
}

std::optional<Cube> babyCubeInAdultTexture(const ArmorBox& box) {
    std::optional<Cube> cube = box.baby;
    if (cube) {
        cube->faces = box.adult.textureLayout();
        cube->mirror = box.adult.mirror;
    }
    return cube;
}

} // namespace

ArmorLayer::ArmorLayer(const Skeleton& wearer, Rig smallBaby)
    : smallBaby_(std::move(smallBaby)),
      adult_(bakeSuit(wearer, {64, 32}, [](const ArmorBox& box) { return box.adult; })) {
    if (smallBaby_) {
        baby_ = bakeSuit(wearer, {64, 64}, [](const ArmorBox& box) { return box.baby; });
        babyInAdultTexture_ = bakeSuit(wearer, {64, 32}, babyCubeInAdultTexture);
    }
}

void ArmorLayer::render(const PosedMob& mob, const RenderContext& context) {
    const bool small = mob.model.rig() == smallBaby_;
    for (std::size_t slot = 0; slot < mob.state.armor.size(); ++slot) {
        if (!mob.state.armor[slot]) {
            continue;
        }
        const detail::ArmorData& looks = mob.state.armor[slot].data();
        const bool ownTexture = small && !looks.baby.empty();
        const Pieces& pieces = ownTexture ? baby_ : small ? babyInAdultTexture_ : adult_;
        const bool leggings = static_cast<ArmorSlot>(slot) == ArmorSlot::Legs;
        for (const auto& [material, tint] : ownTexture ? looks.baby
                                            : leggings ? looks.leggings
                                                       : looks.outer) {
            mob.model.draw(pieces[slot], material, {.tint = tint, .light = mob.shading.light}, context.list);
        }
    }
}

} // namespace bakestone
