#include "mobs/gaits/creatures/creatures.hpp"

#include <algorithm>
#include <cmath>

namespace bakestone {
namespace {

class AllayGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        look(head_, mob);
        const float flying = std::min(mob.walkSpeed / 0.3F, 1.0F);
        const float hovering = 1.0F - flying;
        const auto [sway, bob] = sinCos(0.15708F * mob.age);
        const float beat = 0.15F * kHalfTurn * cosine(0.34907F * mob.age + mob.walkPosition);
        root_.y += 0.25F * hovering * bob;
        body_.xRot += flying * kHalfTurn / 4.0F;
        wings_.turn(0.4363F * hovering, beat + mob.walkSpeed - kHalfTurn / 4.0F, 0.0F);

        const bool laden = !mob.state.mainHand.empty() || !mob.state.offHand.empty();
        const float holding = holding_.given(mob).value_or(laden ? 1.0F : 0.0F);
        const float raised = holding * std::lerp(-kHalfTurn / 3.0F, -1.1345F, flying);
        arms_.turn(raised, 0.2793F * holding,
                   0.4363F - 0.075F * kHalfTurn * hovering * sway * (1.0F - holding));
        load_.xRot += raised;
    }

private:
    PartPose& root_ = part("root");
    PartPose& head_ = part("head");
    PartPose& body_ = part("body");
    PartPose& load_ = part("load"); ///< What both hands hold between them.
    MirroredParts arms_{part("right_arm"), part("left_arm")};
    MirroredParts wings_{part("right_wing"), part("left_wing")};
    GaitNumber holding_ = number("holding");
};

class VexGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        look(head_, mob);
        wings_.turn(0.4712F, -1.0996F - 0.2827F * cosine(0.8F * mob.age), 0.4712F);
        body_.xRot += charging_(mob) ? 0.0F : 0.1571F;
        poseArm(rightArm_, Arm::Right, mob);
        poseArm(leftArm_, Arm::Left, mob);
    }

private:
    /// In a charge it lifts each weapon behind its head. With none, it reaches out.
    void poseArm(PartPose& arm, Arm side, const MobFrame& mob) const {
        const bool armed = !mob.state.itemIn(side).empty();
        const bool bare = mob.state.mainHand.empty() && mob.state.offHand.empty();
        if (charging_(mob) && (armed || bare)) {
            arm.xRot += armed ? 3.6652F : -1.2217F;
            arm.yRot += signOf(side) * 0.2618F;
            arm.zRot -= signOf(side) * 0.4712F;
        } else {
            arm.zRot += signOf(side) * (kHalfTurn / 5.0F + 0.1F * cosine(0.096F * mob.age));
        }
    }

    PartPose& head_ = part("head");
    PartPose& body_ = part("body");
    PartPose& rightArm_ = part("right_arm");
    PartPose& leftArm_ = part("left_arm");
    MirroredParts wings_{part("right_wing"), part("left_wing")};
    GaitFlag charging_ = flag("charging");
};

} // namespace

void addSpiritGaits(GaitTable& table) {
    table.add<AllayGait>("allay");
    table.add<VexGait>("vex");
}

} // namespace bakestone
