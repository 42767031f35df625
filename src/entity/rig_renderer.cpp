#include <bakestone/entity/rig_renderer.hpp>

#include <bakestone/entity/item_layers.hpp>
#include <bakestone/entity/rig_definition.hpp>

namespace bakestone {

RigRenderer::RigRenderer(const Assets& assets, const Rig& rig, float shadowRadius)
    : LivingEntityRenderer(assets, rig, shadowRadius),
      head_(rig.definition().flat ? std::nullopt : rig.skeleton().findBone("head")) {
    addLayer<ItemInHandLayer>();
    if (head_) {
        addLayer<HeadItemLayer>(rig.skeleton(), *head_);
    }
}

void RigRenderer::setupAnim(const MobFrame& mob) {
    if (head_) {
        PartPose& head = model().pose()[*head_];
        head.xRot += mob.pitch;
        head.yRot += mob.netHeadYaw;
    }
}

void RigRenderer::setupRotations(const MobFrame& mob, PoseStack& poses) const {
    MobFrame turned = mob;
    if (eye_) {
        turned.bodyYaw = glm::radians(yawTowards(mob.position, *eye_));
    }
    LivingEntityRenderer::setupRotations(turned, poses);
}

} // namespace bakestone
