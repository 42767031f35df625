#include "mobs/gaits/creatures/creatures.hpp"

#include <algorithm>

namespace bakestone {
namespace {

class BeeGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        if (onGround_(mob)) {
            return;
        }
        wings_.turn(0.0F, -rest(wings_.right).yRot, 0.15F * kHalfTurn * cosine(2.1F * mob.age));
        frontLegs_.xRot += kHalfTurn / 4.0F;
        middleLegs_.xRot += kHalfTurn / 4.0F;
        backLegs_.xRot += kHalfTurn / 4.0F;
        if (angry_(mob)) {
            return;
        }
        const float bob = cosine(0.18F * mob.age);
        bone_.xRot += 0.1F + 0.025F * kHalfTurn * bob;
        bone_.y -= 0.9F * bob;
        antennae_.turn(0.03F * kHalfTurn * bob, 0.0F, 0.0F);
        frontLegs_.xRot -= kHalfTurn * (0.125F + 0.1F * bob);
        backLegs_.xRot -= 0.05F * kHalfTurn * bob;
    }

private:
    PartPose& bone_ = part("bone");
    MirroredParts wings_{part("right_wing"), part("left_wing")};
    MirroredParts antennae_{part("right_antenna"), part("left_antenna")};
    PartPose& frontLegs_ = part("front_legs");
    PartPose& middleLegs_ = part("middle_legs");
    PartPose& backLegs_ = part("back_legs");
    GaitFlag onGround_ = flag("on_ground");
    GaitFlag angry_ = flag("angry");
};

class PhantomGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        const float ticks =
            flap_.given(mob).value_or(mob.age + 3.0F * static_cast<float>(mob.state.id % 1024));
        const float beat = cosine(0.13F * ticks);
        wingBases_.turn(0.0F, 0.0F, -0.2793F * beat - rest(wingBases_.right).zRot);
        wingTips_.turn(0.0F, 0.0F, -0.2793F * beat - rest(wingTips_.right).zRot);
        tailBase_.xRot -= 0.1746F * beat * beat;
        tailTip_.xRot -= 0.1746F * beat * beat;
    }

    void lean(const MobFrame& mob, PoseStack& poses) const override {
        poses.rotateX(mob.pitch);
        poses.scale(shadowScale(mob));
        poses.translate(0.0F, -1.3125F * sizeOf(mob), 0.1875F * sizeOf(mob));
    }

    [[nodiscard]] float shadowScale(const MobFrame& mob) const override {
        return 1.0F + 0.15F * std::clamp(size_(mob), 0.0F, 64.0F);
    }

private:
    MirroredParts wingBases_{part("right_wing_base"), part("left_wing_base")};
    MirroredParts wingTips_{part("right_wing_tip"), part("left_wing_tip")};
    PartPose& tailBase_ = part("tail_base");
    PartPose& tailTip_ = part("tail_tip");
    GaitNumber size_ = number("size", 0.0F, 0.0F, 20.0F);
    GaitNumber flap_ = number("flap", 0.0F, 0.0F, 48.0F);
};

} // namespace

void addFlierGaits(GaitTable& table) {
    table.add<BeeGait>("bee");
    table.add<PhantomGait>("phantom");
}

} // namespace bakestone
