#include "mobs/gaits/people/people.hpp"

#include <array>
#include <string>

namespace bakestone {
namespace {

/// Each limb stays at the angles that it is told, and the base plate keeps to the world's axes.
class ArmorStandGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        for (const Joint& joint : joints_) {
            joint.limb.setRotation(joint.limb.rotation() +
                                   glm::radians(glm::vec3(joint.x(mob), joint.y(mob), joint.z(mob))));
        }
        for (PartPose* stick : sticks_) {
            stick->setRotation(body_.rotation());
        }
        // Without its arms it still wears sleeves and holds items.
        rightArm_.skipDraw = leftArm_.skipDraw = !showArms_(mob);
        basePlate_.yRot -= mob.bodyYaw;
    }

private:
    struct Joint {
        PartPose& limb;
        GaitNumber x;
        GaitNumber y;
        GaitNumber z;
    };

    /// Its angles, in degrees, are the values NAME_x, NAME_y and NAME_z.
    Joint jointOf(const std::string& name, float x = 0.0F, float z = 0.0F) {
        const auto angle = [&](const char* axis, float usual) {
            return number(name + axis, usual, -180.0F, 180.0F);
        };
        return {part(name), angle("_x", x), angle("_y", 0.0F), angle("_z", z)};
    }

    std::array<Joint, 6> joints_ = {jointOf("head"),
                                    jointOf("body"),
                                    jointOf("left_arm", -10.0F, -10.0F),
                                    jointOf("right_arm", -15.0F, 10.0F),
                                    jointOf("left_leg", -1.0F, -1.0F),
                                    jointOf("right_leg", 1.0F, 1.0F)};
    PartPose& body_ = part("body");
    std::array<PartPose*, 3> sticks_ = {&part("right_body_stick"), &part("left_body_stick"),
                                        &part("shoulder_stick")};
    PartPose& basePlate_ = part("base_plate");
    PartPose& rightArm_ = part("right_arm");
    PartPose& leftArm_ = part("left_arm");
    GaitFlag showArms_ = flag("show_arms");
};

} // namespace

void addArmorStandGait(GaitTable& table) {
    table.add<ArmorStandGait>("armor_stand");
}

} // namespace bakestone
