#include "mobs/gaits/creatures/creatures.hpp"

namespace bakestone {
namespace {

/// The older shape is the one with no feet. It is drawn at a third of its size, and its wings are broader
/// and hinge at the spine.
class BatGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        const bool older = !rest(feet_).visible;
        if (hanging_(mob)) {
            hang(mob, older);
        } else {
            fly(mob, older);
        }
    }

private:
    /// Twice a second. The tips trail the wings, and the body rises on the downstroke.
    void fly(const MobFrame& mob, bool older) {
        const auto [sin, cos] = sinCos(kHalfTurn / 5.0F * (mob.age + static_cast<float>(mob.state.id % 10)));
        const float rise = (older ? 4.0F : 1.5F) * (1.0F + sin);
        const float reach = older ? 0.7F : 1.0F;
        head_.y -= rise;
        head_.xRot += glm::radians(8.0F + 8.0F * cos);
        body_.y -= rise;
        body_.xRot += glm::radians(46.0F - 6.0F * sin);
        feet_.xRot += glm::radians(15.0F * sin);
        wings_.turn(0.0F, reach * glm::radians(10.0F - 62.0F * sin), 0.0F);
        tips_.turn(0.0F, reach * glm::radians(-30.0F + 45.0F * cos), 0.0F);
    }

    /// Upside down with its feet at the ceiling, and its wings wrapped round its front.
    void hang(const MobFrame& mob, bool older) {
        const float drop = older ? 4.0F : -0.4F;
        for (PartPose* top : {&head_, &body_}) {
            top->y += drop;
            top->zRot += kHalfTurn;
        }
        head_.xRot -= mob.pitch;
        head_.yRot -= mob.netHeadYaw;
        if (older) {
            wings_.right.x -= 2.0F;
            wings_.left.x += 2.0F;
            wings_.right.z += 4.0F;
            wings_.left.z += 4.0F;
        }
        wings_.turn(0.0F, glm::radians(older ? -75.0F : -15.0F), 0.0F);
        tips_.turn(0.0F, glm::radians(older ? -95.0F : -115.0F), 0.0F);
    }

    PartPose& head_ = part("head");
    PartPose& body_ = part("body");
    PartPose& feet_ = part("feet");
    MirroredParts wings_{part("right_wing"), part("left_wing")};
    MirroredParts tips_{part("right_wing_tip"), part("left_wing_tip")};
    GaitFlag hanging_ = flag("hanging");
};

} // namespace

void addBatGait(GaitTable& table) {
    table.add<BatGait>("bat");
}

} // namespace bakestone
