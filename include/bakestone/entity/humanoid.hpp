#pragma once

#include <bakestone/entity/living_entity_renderer.hpp>

namespace bakestone {

/// Walks, looks, rides, crouches, swings and aims as a player does, with held items, a head item and armour.
///
/// Its rig needs the parts head, body, right_arm, left_arm, right_leg and left_leg, none under another.
class HumanoidRenderer : public LivingEntityRenderer {
public:
    /// `smallBaby` has a baby's own proportions. Without one, a baby is a shrunken adult with a large head.
    HumanoidRenderer(const Assets& assets, const Rig& rig, const Rig& smallBaby = {});

protected:
    void setupAnim(const MobFrame& mob) override;

    /// What the main arm does with its item.
    [[nodiscard]] virtual ArmPose armPoseOf(const MobState& mob) const { return mob.armPose; }

    /// Holds both arms out in front, `xRot` from hanging down. An attack brings them down if `attackSwing` is
    /// 1, and up if it is -1.
    void reachForward(const MobFrame& mob, float xRot, float attackSwing);

    [[nodiscard]] ModelPart& arm(Arm side) { return side == Arm::Right ? rightArm_ : leftArm_; }

    ModelPart head_ = part("head");
    ModelPart body_ = part("body");
    ModelPart rightArm_ = part("right_arm");
    ModelPart leftArm_ = part("left_arm");
    ModelPart rightLeg_ = part("right_leg");
    ModelPart leftLeg_ = part("left_leg");

private:
    void walk(const MobFrame& mob);
    void sit();
    void holdItem(const Item& item, Arm side, ArmPose armPose);
    void drawBow(Arm side);
    void swing(Arm side, float progress);
    void crouch(float size);
    void breathe(float age);
};

} // namespace bakestone
