#include "mobs/gaits/people/biped.hpp"
#include "mobs/gaits/people/people.hpp"

#include <algorithm>

namespace bakestone {
namespace {

class EndermanGait : public BipedGait {
public:
    using BipedGait::BipedGait;

    void pose(const MobFrame& mob) override {
        look(head_, mob);
        walk(mob.stride(), 1.4F);
        splayLegs();
        if (mob.state.riding) {
            sit();
        }
        strike(mob);
        breathe(mob.age);
        for (PartPose* limb : {&rightArm_, &leftArm_, &rightLeg_, &leftLeg_}) {
            limb->xRot = std::clamp(limb->xRot / 2.0F, -0.4F, 0.4F);
        }
        if (carries(mob)) {
            for (const Arm side : {Arm::Right, Arm::Left}) {
                arm(side).xRot = -0.5F;
                arm(side).zRot = 0.05F * signOf(side);
            }
        }
        if (mob.state.aggressive) {
            head_.y -= 5.0F;
            jaw_.y += 5.0F;
        }
    }

private:
    /// The value is text, so the kind's file declares it.
    [[nodiscard]] static bool carries(const MobFrame& mob) {
        constexpr MobValueName kCarried = "block";
        constexpr MobValueName kNone = "none";
        const MobValues::Entry* block = mob.state.values.find(kCarried.hash());
        return block != nullptr && block->word != 0 && block->word != kNone.hash();
    }

    PartPose& jaw_ = part("hat");
};

} // namespace

void addEndermanGait(GaitTable& table) {
    table.add<EndermanGait>("enderman");
}

} // namespace bakestone
