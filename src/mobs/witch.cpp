// A mob in code. Her shape is mob_kinds/witch.json; what no gait or layer of a file can do is here.

#include <bakestone/entity/witch.hpp>

#include "anim/sincos.hpp"

#include <glm/trigonometric.hpp>

namespace bakestone {
namespace {

glm::mat4 fromNoseToLips() {
    PoseStack poses;
    poses.translate(0.0625F, 0.25F, 0.0F);
    poses.rotateZ(glm::radians(180.0F));
    poses.rotateX(glm::radians(140.0F));
    poses.rotateZ(glm::radians(10.0F));
    poses.translate(0.0F, -0.4F, 0.4F);
    return poses.pose();
}

} // namespace

WitchRenderer::WitchRenderer(const Assets& assets, const Texture& texture)
    : WitchRenderer(MobKind::load(assets, "witch").value(), texture) {}

WitchRenderer::WitchRenderer(const MobKind& kind, const Texture& texture)
    : KindRenderer(kind, {texture}, {"head", "nose"}) {
    addLayer<WitchItemLayer>(part("head"), nose_);
}

void WitchRenderer::setupAnim(const MobFrame& mob) {
    KindRenderer::setupAnim(mob); // She looks and walks as her file says: like a villager.

    const SinCos wobble =
        sinCos(static_cast<float>(mob.state.tickCount) * (0.01F * static_cast<float>(mob.state.id % 10)));
    nose_.xRot = glm::radians(4.5F) * wobble.sin;
    nose_.zRot = glm::radians(2.5F) * wobble.cos;
    if (!mob.state.mainHand.empty()) {
        nose_.setPos(0.0F, 1.0F, -1.5F);
        nose_.xRot = -0.9F;
    }
}

void WitchItemLayer::applyTranslation(const PosedMob& mob, PoseStack& poses) const {
    if (mob.state.mainHand.id() == potion_) {
        head_.translateAndRotate(poses);
        nose_.translateAndRotate(poses);
        static const glm::mat4 kAtLips = fromNoseToLips();
        poses.mulPose(kAtLips);
    }
    CrossedArmsItemLayer::applyTranslation(mob, poses);
}

} // namespace bakestone
