#pragma once

#include <bakestone/core/camera.hpp>
#include <bakestone/entity/humanoid.hpp>

#include <array>

namespace bakestone {

/// Players with wide or slim arms, each in a `MobState::skin` or else in the renderer's. The outer layer is
/// the parts hat, jacket, right_sleeve, left_sleeve, right_pants and left_pants.
class PlayerRenderer : public HumanoidRenderer {
public:
    /// `texture`, if there is one, is anybody's skin, and replaces the packs'. One that is not the shape of a
    /// skin is reported to the assets' diagnostics.
    explicit PlayerRenderer(const Assets& assets, const Texture& texture = {});
    PlayerRenderer(const Assets& assets, const PlayerSkin& skin);

    /// What the player sees of itself through `camera`: the main arm with its item, swinging with `attack`
    /// and swaying with `walk`, and the other arm while it holds something. They are drawn small and near the
    /// eye, so that they do not sink into walls.
    void renderFirstPerson(const MobState& player, const Camera& camera, const RenderContext& context);

protected:
    void setupRotations(const MobFrame& mob, PoseStack& poses) const override;
    [[nodiscard]] const Rig& rigFor(const MobState& mob) const override;

private:
    void renderFirstPersonArm(const MobFrame& player, Arm side, const RenderContext& context,
                              const Shading& shading);

    PlayerSkin skin_;
    std::array<Rig, 8> variants_;
};

} // namespace bakestone
