#pragma once

#include <bakestone/entity/posed_mob.hpp>

namespace bakestone {

/// Something drawn with a mob, after its body. Subclass it and hand it to `LivingEntityRenderer::addLayer`:
///
///     class LampLayer : public EntityLayer {
///         void render(const PosedMob& mob, const RenderContext& context) override {
///             head_.translateAndRotate(context.poses);
///             context.poses.translate(0.0F, -0.9F, 0.0F);
///             mob.renderItem(lamp_, ItemDisplayContext::Ground, context);
///         }
///         ...
class EntityLayer {
public:
    virtual ~EntityLayer() = default;

    /// The top of the pose stack is the mob's model space, and is put back afterwards.
    virtual void render(const PosedMob& mob, const RenderContext& context) = 0;

    /// A layer that draws the main-hand item moves `poses` from model space to that place, and says true.
    virtual bool translateToHeldItem(const PosedMob& /*mob*/, PoseStack& /*poses*/) const { return false; }
};

} // namespace bakestone
