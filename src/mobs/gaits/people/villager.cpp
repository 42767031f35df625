#include "mobs/gaits/people/people.hpp"

namespace bakestone {
namespace {

class VillagerGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        look(head_, mob);
        if (mob.state.aggressive && shakesHead_) {
            head_.xRot = 0.4F;
            head_.zRot = 0.3F * sine(0.45F * mob.age);
        }
        const float swing = 0.7F * mob.stride();
        rightLeg_.xRot += swing;
        leftLeg_.xRot -= swing;
    }

private:
    PartPose& head_ = part("head");
    PartPose& rightLeg_ = part("right_leg");
    PartPose& leftLeg_ = part("left_leg");
    bool shakesHead_ = option("shakes_head");
};

} // namespace

void addVillagerGait(GaitTable& table) {
    table.add<VillagerGait>("villager");
}

} // namespace bakestone
