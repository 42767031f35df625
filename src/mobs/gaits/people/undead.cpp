#include "mobs/gaits/people/humanoid.hpp"
#include "mobs/gaits/people/people.hpp"

namespace bakestone {
namespace {

class ZombieGait : public HumanoidGait {
public:
    using HumanoidGait::HumanoidGait;

protected:
    void poseFreeArm(Arm side, const MobFrame& mob) override { reachAsUndead(side, mob); }
};

/// A zombie that swims nearly upright, and claws at the water above it.
class DrownedGait : public ZombieGait {
public:
    using ZombieGait::ZombieGait;

protected:
    void swimStroke(Arm side, const MobFrame& mob, float weight) override {
        blendTowards(arm(side).xRot, -2.5133F + 0.35F * signOf(side) * paddle(mob), weight);
        blendTowards(arm(side).zRot, -0.15F * signOf(side), weight);
    }

    void kick(const MobFrame& mob, float weight) override {
        ZombieGait::kick(mob, weight);
        rightLeg_.xRot += 0.55F * weight * paddle(mob);
        leftLeg_.xRot -= 0.55F * weight * paddle(mob);
        blendTowards(head_.xRot, 0.0F, weight);
    }

    void leanToSwim(const MobFrame& mob, PoseStack& poses, float weight) const override {
        const float middle = 0.975F * statureOf(mob);
        poses.translate(0.0F, middle, 0.0F);
        poses.rotateX(weight * (glm::radians(-10.0F) - mob.pitch));
        poses.translate(0.0F, -middle, 0.0F);
    }

private:
    [[nodiscard]] static float paddle(const MobFrame& mob) { return sine(0.1F * mob.age); }
};

/// When aggressive, it reaches out with whatever it does not aim.
class SkeletonGait : public HumanoidGait {
public:
    using HumanoidGait::HumanoidGait;

protected:
    void poseFreeArm(Arm side, const MobFrame& mob) override {
        if (mob.state.aggressive) {
            reach(side, mob, -kQuarterTurn, -1.0F);
        }
    }
};

} // namespace

void addUndeadGaits(GaitTable& table) {
    table.add<ZombieGait>("zombie");
    table.add<DrownedGait>("drowned");
    table.add<SkeletonGait>("skeleton");
}

} // namespace bakestone
