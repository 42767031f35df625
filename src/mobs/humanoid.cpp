#include <bakestone/entity/humanoid.hpp>

#include "mobs/gaits/people/humanoid.hpp"
#include "mobs/shrinking.hpp"

#include <bakestone/entity/body_layers.hpp>
#include <bakestone/entity/item_layers.hpp>

namespace bakestone {

HumanoidRenderer::HumanoidRenderer(const Assets& assets, const Rig& rig, const Rig& smallBaby)
    : LivingEntityRenderer(assets, rig), gait_(std::make_unique<HumanoidGait>(GaitSite{.model = &model()})) {
    // A gait would do without any of these, and hide the host's mistake.
    for (const char* name : {"body", "right_arm", "left_arm", "right_leg", "left_leg"}) {
        static_cast<void>(part(name));
    }
    setBabyRig(smallBaby ? smallBaby : Rig(Shrinking::ofHumanoid()(rig.definition())));
    addLayer<ArmorLayer>(rig.skeleton(), smallBaby);
    addLayer<ItemInHandLayer>();
    addLayer<HeadItemLayer>(rig.skeleton(), part("head").id());
}

HumanoidRenderer::HumanoidRenderer(HumanoidRenderer&&) noexcept = default;
HumanoidRenderer& HumanoidRenderer::operator=(HumanoidRenderer&&) noexcept = default;
HumanoidRenderer::~HumanoidRenderer() = default;

void HumanoidRenderer::setupAnim(const MobFrame& mob) {
    gait_->pose(mob);
}

void HumanoidRenderer::setupRotations(const MobFrame& mob, PoseStack& poses) const {
    LivingEntityRenderer::setupRotations(mob, poses);
    gait_->lean(mob, poses);
}

} // namespace bakestone
