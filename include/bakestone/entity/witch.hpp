#pragma once

#include <bakestone/entity/item_layers.hpp>
#include <bakestone/entity/kind_renderer.hpp>

namespace bakestone {

/// Holds an item as a villager does, but lifts a potion to her mouth.
class WitchItemLayer : public CrossedArmsItemLayer {
public:
    WitchItemLayer(const ModelPart& head, const ModelPart& nose) : head_(head), nose_(nose) {}

protected:
    void applyTranslation(const PosedMob& mob, PoseStack& poses) const override;

private:
    ModelPart head_;
    ModelPart nose_;
    ResourceId potion_{"potion"};
};

/// Her nose wobbles at a rate that her id picks, and moves out of the way when she holds anything.
class WitchRenderer : public KindRenderer {
public:
    /// `texture`, if there is one, replaces the packs'.
    explicit WitchRenderer(const Assets& assets, const Texture& texture = {});
    explicit WitchRenderer(const MobKind& kind, const Texture& texture = {});

protected:
    void setupAnim(const MobFrame& mob) override;

private:
    ModelPart nose_ = part("nose");
};

} // namespace bakestone
