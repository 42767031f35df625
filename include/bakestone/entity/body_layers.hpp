#pragma once

#include <bakestone/entity/entity_layer.hpp>

#include <memory>
#include <utility>
#include <vector>

namespace bakestone {

/// Eyes that glow in the dark: the body drawn again, adding the light of a texture that is otherwise clear.
class EyesLayer : public EntityLayer {
public:
    explicit EyesLayer(const Texture& eyes);

    void render(const PosedMob& mob, const RenderContext& context) override;

private:
    Material material_;
};

/// The body drawn again, `inflate` pixels larger all round: a slime's jelly, a saddle, a charged creeper's
/// glow.
class OuterShellLayer : public EntityLayer {
public:
    /// Translucent, with a texture that is laid out like the mob's.
    OuterShellLayer(const Texture& texture, float inflate, Color tint = kWhite);
    OuterShellLayer(Material material, float inflate, Color tint = kWhite);

    void render(const PosedMob& mob, const RenderContext& context) override;

private:
    /// Baked when that variant is first drawn.
    const std::vector<PartMesh>& shellOf(const Rig& rig);

    Material material_;
    float inflate_;
    Color tint_;
    std::vector<std::pair<Rig, std::vector<PartMesh>>> shells_;
};

/// `MobState::armor`, elytra too, on the parts named head, body, right_arm, left_arm, right_leg and left_leg.
class ArmorLayer : public EntityLayer {
public:
    /// `smallBaby` is the wearer's variant with a baby's own proportions, if it has one.
    explicit ArmorLayer(const Skeleton& wearer, Rig smallBaby = {});

    void render(const PosedMob& mob, const RenderContext& context) override;

private:
    Rig smallBaby_;
    std::unique_ptr<EntityLayer> adult_;
    std::unique_ptr<EntityLayer> baby_;
};

} // namespace bakestone
