#include "mobs/gaits/people/biped.hpp"
#include "mobs/gaits/people/people.hpp"

#include <algorithm>

namespace bakestone {
namespace {

/// A stiff, limping lurch. At rest it is as still as a tree.
class CreakingGait : public BipedGait {
public:
    using BipedGait::BipedGait;

    void pose(const MobFrame& mob) override {
        using glm::radians;
        look(head_, mob);
        // The game's creaking counts its stride up to three times as fast as `WalkAnimation` does.
        const float phase = 0.838F * mob.walkPosition;
        const float weight = std::min(3.0F * mob.walkSpeed, 1.0F);
        const SinCos step = sinCos(phase);
        const float limp = weight * cosine(phase + 0.6F * step.sin); // It hurries through half of each step.
        rightLeg_.xRot += radians(52.0F) * limp;
        leftLeg_.xRot -= radians(38.0F) * weight * step.cos;
        trunk_.xRot += weight * radians(8.5F + 18.5F * step.sin);
        trunk_.zRot += radians(5.0F) * limp;
        rightArm_.xRot -= radians(30.0F) * limp;
        leftArm_.xRot += radians(22.0F) * weight * step.cos;

        const float jerk = std::max(4.0F * sine(phase - 1.0F) - 3.0F, 0.0F);
        head_.zRot += radians(35.0F) * weight * jerk;
        head_.yRot -= radians(25.0F) * weight * jerk;

        if (mob.state.attack > 0.0F) {
            const float raised = sine(kHalfTurn * mob.state.attack);
            rightArm_.xRot -= 2.2F * raised;
            leftArm_.xRot -= 1.2F * raised;
            trunk_.xRot -= 0.4F * sine(2.0F * kHalfTurn * mob.state.attack);
        }
    }

private:
    PartPose& trunk_ = part("upper_body");
};

} // namespace

void addCreakingGait(GaitTable& table) {
    table.add<CreakingGait>("creaking");
}

} // namespace bakestone
