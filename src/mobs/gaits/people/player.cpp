#include "mobs/gaits/people/humanoid.hpp"
#include "mobs/gaits/people/people.hpp"

#include <glm/gtc/quaternion.hpp>

namespace bakestone {
namespace {

/// A humanoid that sinks as it crouches, trails a cape and spins in a riptide.
class PlayerGait : public HumanoidGait {
public:
    using HumanoidGait::HumanoidGait;

    void pose(const MobFrame& mob) override {
        HumanoidGait::pose(mob);
        trailCape(mob);
        if (riptide_(mob)) {
            float degreesInATick = 50.0F;
            for (PartPose* whirl : whirls_) {
                whirl->yRot -= glm::radians(placeInCycle(degreesInATick * mob.age, 360.0F));
                degreesInATick += 5.0F;
            }
        }
    }

    void lean(const MobFrame& mob, PoseStack& poses) const override {
        if (mob.state.crouching) {
            poses.translate(0.0F, -0.125F * statureOf(mob), 0.0F);
        }
        if (riptide_(mob)) {
            poses.rotateX(-kQuarterTurn - mob.pitch);
            poses.rotateY(glm::radians(-75.0F) * mob.age);
        } else {
            HumanoidGait::lean(mob, poses);
        }
    }

private:
    void trailCape(const MobFrame& mob) {
        // The point that the game drags behind a walker settles 3 ticks back, and a full stride is a quarter
        // of a block in a tick.
        const float pace = mob.walkSpeed / 4.0F;
        const float lean = capeLean_.given(mob).value_or(300.0F * pace);
        const float flap =
            capeFlap_.given(mob).value_or(32.0F * std::min(pace, 0.1F) * sine(0.9F * mob.walkPosition));
        const float lift =
            glm::radians(6.0F + std::clamp(lean, 0.0F, 150.0F) * (1.0F - glideOf(mob)) / 2.0F + flap);
        const float side = glm::radians(std::clamp(capeSide_(mob), -20.0F, 20.0F) / 2.0F);

        // The cape rests half a turn about y, which reverses its turns about x and z.
        glm::vec3 turn(-lift, 0.0F, 0.0F);
        if (side != 0.0F) {
            turn = glm::eulerAngles(glm::quat(turn) * glm::quat(glm::vec3(0.0F, -side, -side)));
        }
        cape_.setRotation(cape_.rotation() + glm::vec3(turn.x, turn.y, -turn.z));
    }

    PartPose& cape_ = part("cape");
    std::vector<PartPose*> whirls_ = numberedParts("box");
    GaitFlag riptide_ = flag("riptide");
    GaitNumber capeLean_ = number("cape_lean", 0.0F, 0.0F, 150.0F);
    GaitNumber capeSide_ = number("cape_side", 0.0F, -20.0F, 20.0F);
    GaitNumber capeFlap_ = number("cape_flap", 0.0F, -6.0F, 32.0F);
};

} // namespace

void addPlayerGait(GaitTable& table) {
    table.add<PlayerGait>("player");
}

} // namespace bakestone
