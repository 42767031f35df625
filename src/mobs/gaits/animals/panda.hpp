#pragma once

#include "mobs/gaits/animals/quadruped.hpp"

namespace bakestone {

/// Sits up to eat, and rolls on its back.
class PandaGait : public QuadrupedGait {
public:
    using QuadrupedGait::QuadrupedGait;

    void pose(const MobFrame& mob) override {
        QuadrupedGait::pose(mob);
        if (const float sit = sitOf(mob); sit > 0.0F) {
            sitUp(mob, sit);
        } else if (const float lie = zeroToOne(onBack_(mob)); lie > 0.0F) {
            const float kick = 0.5F * lie * sine(0.15F * mob.age);
            swingLegs(kick);
            tuckHead(mob, lie);
        }
    }

    void lean(const MobFrame& mob, PoseStack& poses) const override {
        const float sit = sitOf(mob);
        const float lie = sit > 0.0F ? 0.0F : zeroToOne(onBack_(mob));
        if (sit == 0.0F && lie == 0.0F) {
            return;
        }
        // In blocks: from its middle to its rump, and from its soles to its middle and to its back.
        const glm::vec3 reach =
            mob.state.scale *
            (shape().ownBaby ? glm::vec3(0.5F, 0.35F, 0.565F) : glm::vec3(0.8F, 1.0F, 1.3F) * shrinkage());
        poses.translate(0.0F, sit * reach.x + lie * reach.z + thereAndBack(lie) * 0.2F * reach.x, 0.0F);
        poses.rotateX(sit * (kQuarterTurn + mob.pitch) + lie * kHalfTurn);
        poses.translate(0.0F, -sit * reach.y, 0.0F);
    }

private:
    [[nodiscard]] float sitOf(const MobFrame& mob) const {
        return sitting_(mob) ? 1.0F : zeroToOne(sit_(mob));
    }

    void sitUp(const MobFrame& mob, float sit) {
        body_.xRot += 0.17F * sit;
        tuckHead(mob, sit);
        rightFrontLeg_.zRot -= 0.2708F * sit;
        leftFrontLeg_.zRot += 0.2708F * sit;
        rightHindLeg_.zRot += 0.5708F * sit;
        leftHindLeg_.zRot -= 0.5708F * sit;
        if (!mob.state.mainHand.empty()) {
            const float bite = 0.2F * sine(0.6F * mob.age);
            head_.xRot += sit * bite;
            rightFrontLeg_.xRot -= sit * (0.4F + bite);
            leftFrontLeg_.xRot -= sit * (0.4F + bite);
        }
    }

    /// Bends the head to the belly. Its yaw becomes a roll, as the whole body is on end.
    void tuckHead(const MobFrame& mob, float amount) {
        head_.xRot += amount * (kQuarterTurn - mob.pitch);
        head_.yRot -= amount * mob.netHeadYaw;
        head_.zRot += amount * mob.netHeadYaw;
        if (shape().ownBaby) {
            nudge(head_, -3.0F * amount, -2.5F * amount); // Its pivot is at its nape, not its middle.
        }
    }

    GaitFlag sitting_ = flag("sitting");
    GaitNumber sit_ = number("sit");
    GaitNumber onBack_ = number("on_back");
};

} // namespace bakestone
