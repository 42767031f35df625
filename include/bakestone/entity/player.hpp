#pragma once

#include <bakestone/core/camera.hpp>
#include <bakestone/entity/kind_renderer.hpp>

namespace bakestone {

/// Players with wide or slim arms, each in a `MobState::skin` or else in the renderer's, and in that skin's
/// cape. The outer layer is the parts hat, jacket, right_sleeve, left_sleeve, right_pants and left_pants.
class PlayerRenderer : public KindRenderer {
public:
    /// `texture`, if there is one, is anybody's skin, and replaces the packs'. One that is not the shape of a
    /// skin is reported to the assets' diagnostics.
    explicit PlayerRenderer(const Assets& assets, const Texture& texture = {});
    PlayerRenderer(const Assets& assets, const PlayerSkin& skin);
    /// For any kind that is built like a player, such as the mannequin.
    explicit PlayerRenderer(const MobKind& kind, const Texture& texture = {});
    PlayerRenderer(const MobKind& kind, const PlayerSkin& skin);

    /// What the player sees of itself through `camera`: the item in each hand, or else the bare main arm,
    /// swinging with `attack` and swaying with `walk`. They are drawn small and near the eye, so that they do
    /// not sink into walls.
    void renderFirstPerson(const MobState& player, const Camera& camera, const RenderContext& context);

private:
    void renderFirstPersonHand(const MobFrame& player, Arm side, const RenderContext& context,
                               const Shading& shading);

    ModelPart rightArm_ = part("right_arm");
    ModelPart leftArm_ = part("left_arm");
};

} // namespace bakestone
