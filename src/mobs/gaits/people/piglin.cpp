#include "mobs/gaits/people/humanoid.hpp"
#include "mobs/gaits/people/people.hpp"

namespace bakestone {
namespace {

class PiglinGait : public HumanoidGait {
public:
    using HumanoidGait::HumanoidGait;

    void pose(const MobFrame& mob) override {
        HumanoidGait::pose(mob);
        const float phase = 0.1F * mob.age + 0.5F * mob.walkPosition;
        const float flop = 0.08F + 0.4F * mob.walkSpeed;
        const float out = shape().ownBaby ? glm::radians(5.0F) : 0.0F; // An adult's rest at their angle.
        rightEar_.zRot += out + flop * cosine(phase);
        leftEar_.zRot -= out + flop * cosine(1.2F * phase);

        if (dancing_(mob)) {
            dance(mob);
        } else if (admiring_(mob)) {
            const Arm side = otherArm(mob.state.mainArm());
            head_.setRotation({0.5F, 0.0F, 0.0F});
            arm(side).xRot = -0.9F;
            arm(side).yRot = -0.5F * signOf(side);
        }
    }

protected:
    void poseFreeArm(Arm side, const MobFrame& mob) override {
        const MobState& state = mob.state;
        if (undead_) {
            reachAsUndead(side, mob);
        } else if (state.aggressive && side == state.mainArm() && !state.mainHand.empty()) {
            reach(side, mob, -1.8F, 1.0F);
        }
    }

private:
    /// Arms out wide, bouncing to a beat.
    void dance(const MobFrame& mob) {
        const SinCos beat = sinCos(2.0F / 3.0F * mob.age);
        const float bounce = sizeOf(mob) * beat.sin;
        head_.x += sizeOf(mob) * sine(mob.age / 6.0F);
        head_.y += 0.4F * sizeOf(mob) + bounce;
        body_.y += 0.35F * bounce;
        for (const Arm side : {Arm::Right, Arm::Left}) {
            arm(side).y += 0.5F * bounce;
            arm(side).zRot = signOf(side) * glm::radians(70.0F + 10.0F * beat.cos);
        }
    }

    PartPose& rightEar_ = part("right_ear");
    PartPose& leftEar_ = part("left_ear");
    GaitFlag admiring_ = flag("admiring");
    GaitFlag dancing_ = flag("dancing");
    bool undead_ = option("undead");
};

} // namespace

void addPiglinGait(GaitTable& table) {
    table.add<PiglinGait>("piglin");
}

} // namespace bakestone
