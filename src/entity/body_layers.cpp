#include <bakestone/entity/body_layers.hpp>

#include "entity/armor_suit.hpp"

#include <bakestone/entity/rig_definition.hpp>

namespace bakestone {

EyesLayer::EyesLayer(const Texture& eyes)
    : material_{.texture = eyes,
                .blend = Blend::Additive,
                .alphaCutoff = 0.0F,
                .depth = Depth::Test,
                .decal = true,
                .lighting = Lighting::Unlit} {}

void EyesLayer::render(const PosedMob& mob, const RenderContext& context) {
    for (const PartMesh& mesh : mob.model.rig().meshes()) {
        mob.model.draw(mesh, material_, {}, context.list);
    }
}

OuterShellLayer::OuterShellLayer(const Texture& texture, float inflate, Color tint)
    : OuterShellLayer(Material{.texture = texture, .blend = Blend::Translucent, .depth = Depth::Test},
                      inflate, tint) {}

OuterShellLayer::OuterShellLayer(Material material, float inflate, Color tint)
    : material_(std::move(material)), inflate_(inflate), tint_(tint) {}

void OuterShellLayer::render(const PosedMob& mob, const RenderContext& context) {
    Shading shading = mob.shading;
    shading.tint = shading.tint * tint_;
    for (const PartMesh& mesh : shellOf(mob.model.rig())) {
        mob.model.draw(mesh, material_, shading, context.list);
    }
}

const std::vector<PartMesh>& OuterShellLayer::shellOf(const Rig& rig) {
    for (const auto& [wearer, shell] : shells_) {
        if (wearer == rig) {
            return shell;
        }
    }
    std::vector<BoneCube> cubes = rig.definition().cubes;
    for (BoneCube& placed : cubes) {
        placed.cube.inflate += inflate_;
    }
    std::vector<PartMesh> shell;
    for (const PartMesh& mesh : rig.meshes()) {
        shell.push_back(
            PartMesh::bake(cubes, rig.definition().surfaces[mesh.surface].textureSize, mesh.surface));
    }
    return shells_.emplace_back(rig, std::move(shell)).second;
}

ArmorLayer::ArmorLayer(const Skeleton& wearer, Rig smallBaby)
    : smallBaby_(std::move(smallBaby)),
      adult_(std::make_unique<ArmorSuit>(wearer, ArmorSize::Adult, usualArmor(wearer, ArmorSize::Adult))) {
    if (smallBaby_) {
        const Skeleton& small = smallBaby_.skeleton();
        baby_ = std::make_unique<ArmorSuit>(small, ArmorSize::Baby, usualArmor(small, ArmorSize::Baby));
    }
}

void ArmorLayer::render(const PosedMob& mob, const RenderContext& context) {
    (mob.model.rig() == smallBaby_ ? baby_ : adult_)->render(mob, context);
}

} // namespace bakestone
