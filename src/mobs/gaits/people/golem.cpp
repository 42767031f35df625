#include "mobs/gaits/people/biped.hpp"
#include "mobs/gaits/people/people.hpp"

#include <algorithm>
#include <cmath>

namespace bakestone {
namespace {

/// From 1 down to -1 and back, in straight lines.
float zigzag(float value, float period) {
    return std::abs(placeInCycle(value, period) - period / 2.0F) / (period / 4.0F) - 1.0F;
}

class IronGolemGait : public BipedGait {
public:
    using BipedGait::BipedGait;

    void pose(const MobFrame& mob) override {
        look(head_, mob);
        const float swing = 1.5F * zigzag(mob.walkPosition, 13.0F) * mob.walkSpeed;
        rightLeg_.xRot -= swing;
        leftLeg_.xRot += swing;
        if (mob.state.attack > 0.0F) {
            rightArm_.xRot = leftArm_.xRot = -2.0F + 1.5F * zigzag(1.0F - mob.state.attack, 1.0F);
        } else if (poppy_(mob)) {
            rightArm_.xRot = -0.8F;
        } else {
            rightArm_.xRot += swing - 0.2F * mob.walkSpeed;
            leftArm_.xRot -= swing + 0.2F * mob.walkSpeed;
        }
    }

    void lean(const MobFrame& mob, PoseStack& poses) const override {
        if (mob.walkSpeed >= 0.01F) {
            poses.rotateZ(glm::radians(6.5F) * zigzag(mob.walkPosition + 6.0F, 13.0F));
        }
    }

private:
    GaitFlag poppy_ = flag("poppy");
};

/// Its chest, and the sticks in it, turn a quarter as far as its head.
class SnowGolemGait : public BipedGait {
public:
    using BipedGait::BipedGait;

    void pose(const MobFrame& mob) override {
        look(head_, mob);
        const float twist = mob.netHeadYaw / 4.0F;
        const SinCos turn = sinCos(twist);
        chest_.yRot += twist;
        for (PartPose* stick : {&rightArm_, &leftArm_}) {
            stick->yRot += twist;
            stick->z = -stick->x * turn.sin;
            stick->x *= turn.cos;
        }
    }

private:
    PartPose& chest_ = part("upper_body");
};

/// A quick, eager waddle. At rest its head spins once in a while.
class CopperGolemGait : public BipedGait {
public:
    using BipedGait::BipedGait;

    void pose(const MobFrame& mob) override {
        using glm::radians;
        look(head_, mob);
        const float weight = std::min(2.5F * mob.walkSpeed, 1.0F);
        const SinCos step = sinCos(0.757F * mob.walkPosition);
        const float swing = weight * step.cos;
        rightLeg_.xRot += radians(60.0F) * swing;
        leftLeg_.xRot -= radians(60.0F) * swing;
        body_.xRot += radians(10.0F) * weight;
        body_.yRot -= radians(15.0F) * swing;
        body_.zRot += radians(3.0F) * weight * step.sin;
        head_.xRot -= radians(8.0F) * weight;
        head_.yRot += radians(10.0F) * swing;

        const bool carries = !mob.state.mainHand.empty() || !mob.state.offHand.empty();
        for (const Arm side : {Arm::Right, Arm::Left}) {
            const float sign = signOf(side);
            arm(side).xRot -= carries ? radians(50.0F) : radians(75.0F) * sign * swing;
            arm(side).yRot -= carries ? radians(10.0F) * sign : 0.0F;
        }
        // Each golem has its own turn in a cycle of 12 seconds, and none at the age of 0.
        const float wait = 100.0F + static_cast<float>(static_cast<unsigned>(mob.state.id) * 37U % 100U);
        const float spin = std::clamp((placeInCycle(mob.age, 240.0F) - wait) / 15.0F, 0.0F, 1.0F);
        if (spin < 1.0F && weight < 0.05F) {
            head_.yRot += 2.0F * kHalfTurn * spin * spin * (3.0F - 2.0F * spin);
        }
    }
};

} // namespace

void addGolemGaits(GaitTable& table) {
    table.add<IronGolemGait>("iron_golem");
    table.add<SnowGolemGait>("snow_golem");
    table.add<CopperGolemGait>("copper_golem");
}

} // namespace bakestone
