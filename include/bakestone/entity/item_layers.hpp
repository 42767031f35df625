#pragma once

#include <bakestone/entity/entity_layer.hpp>

#include <optional>

namespace bakestone {

/// The items in both hands, for a rig that has them; see `Rig::hand`. A spyglass in use is at the eye.
class ItemInHandLayer : public EntityLayer {
public:
    void render(const PosedMob& mob, const RenderContext& context) override;
    bool translateToHeldItem(const PosedMob& mob, PoseStack& poses) const override;

protected:
    /// From model space to where that arm's item is drawn. False if it has no hand, or a hidden one.
    virtual bool translateToHand(const PosedMob& mob, Arm arm, PoseStack& poses) const;
};

/// The main-hand item, lying on a villager's folded arms.
class CrossedArmsItemLayer : public EntityLayer {
public:
    void render(const PosedMob& mob, const RenderContext& context) override;
    bool translateToHeldItem(const PosedMob& mob, PoseStack& poses) const override;

protected:
    /// From model space to where the item is drawn.
    virtual void applyTranslation(const PosedMob& mob, PoseStack& poses) const;
};

/// `MobState::headItem`: a pumpkin, a skull or any other item, worn on a head of 8 pixels.
class HeadItemLayer : public EntityLayer {
public:
    /// It is worn at the skeleton's locator "head_item", which can fit it to another head, or else at `head`.
    HeadItemLayer(const Skeleton& skeleton, BoneId head);

    void render(const PosedMob& mob, const RenderContext& context) override;

private:
    BoneId head_;
    std::optional<LocatorId> fit_;
};

} // namespace bakestone
