#pragma once

#include <bakestone/entity/living_entity_renderer.hpp>
#include <bakestone/entity/mob_kind.hpp>

#include <initializer_list>
#include <memory>
#include <string_view>

namespace bakestone {

/// Draws the mobs of one `MobKind`, each in the shape, textures and layers that its `MobState::values` pick.
/// Mobs that look alike share their draw calls. A look is baked, and its textures read, when it is first
/// drawn.
///
/// Every shape of a kind has the same bones in the same order, so a `ModelPart`, a clip or a `Pose` serves
/// them all. A subclass moves parts further by overriding `setupAnim`, and calls this one first for the gait.
class KindRenderer : public LivingEntityRenderer {
public:
    /// `texture`, if there is one, replaces the packs' for the body.
    explicit KindRenderer(const MobKind& kind, const Texture& texture = {});
    KindRenderer(KindRenderer&&) noexcept;
    KindRenderer& operator=(KindRenderer&&) noexcept;
    ~KindRenderer() override;

    [[nodiscard]] const MobKind& kind() const;

protected:
    /// `skin`, if it has a texture, is worn by each mob that has none of its own. Any of `neededParts` that
    /// the kind lacks is added, empty, so that `part` finds it whatever a pack has made of the kind.
    KindRenderer(const MobKind& kind, const PlayerSkin& skin,
                 std::initializer_list<std::string_view> neededParts);

    [[nodiscard]] EntityModel& startPose(const MobFrame& mob) override;
    void setupAnim(const MobFrame& mob) override;
    void setupRotations(const MobFrame& mob, PoseStack& poses) const override;
    void renderBody(const PosedMob& mob, const RenderContext& context) override;
    [[nodiscard]] float whiteOverlay(const MobFrame& mob) const override;
    [[nodiscard]] float shadowRadius(const MobFrame& mob) const override;
    [[nodiscard]] const Rig& rigFor(const MobState& mob) const override;

    /// What that mob's body is drawn with. Valid until another mob is posed.
    [[nodiscard]] const Texture& textureFor(const MobState& mob) const;

private:
    struct Impl;
    explicit KindRenderer(std::unique_ptr<Impl> impl);

    std::unique_ptr<Impl> impl_;
};

} // namespace bakestone
