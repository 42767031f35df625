#include "mobs/gaits/people/arm_poses.hpp"
#include "mobs/gaits/people/biped.hpp"
#include "mobs/gaits/people/people.hpp"

namespace bakestone {
namespace {

/// Shows either its crossed arms or its free ones, and so holds items only with the latter.
class IllagerGait : public BipedGait {
public:
    explicit IllagerGait(const GaitSite& site) : BipedGait(site), weapons_(site) {}

    void pose(const MobFrame& mob) override {
        look(head_, mob);
        walk(mob.stride(), 0.7F);
        if (mob.state.riding) {
            sit();
        }
        const Arm main = mob.state.mainArm();
        const Arms arms = armsOf(mob);
        switch (arms) {
        case Arms::Attacking: attack(mob); break;
        case Arms::Spellcasting: wave(mob, 0.25F, 2.3562F); break;
        case Arms::Celebrating: wave(mob, 0.05F, 2.67F); break;
        case Arms::BowAndArrow: hold(main, ArmPose::Bow); break;
        case Arms::CrossbowHold: hold(main, ArmPose::Crossbow); break;
        case Arms::CrossbowCharge: hold(main, ArmPose::LoadCrossbow, crossbowLoaded(loaded_, mob)); break;
        default: break;
        }
        if (arms == Arms::Crossed) {
            rightArm_.visible = leftArm_.visible = false;
        } else {
            crossedArms_.visible = false;
        }
    }

private:
    enum class Arms : std::uint8_t {
        Auto,
        Crossed,
        Neutral,
        Attacking,
        Spellcasting,
        BowAndArrow,
        CrossbowHold,
        CrossbowCharge,
        Celebrating,
    };

    [[nodiscard]] Arms armsOf(const MobFrame& mob) const {
        const MobState& state = mob.state;
        if (const Arms told = arms_.as<Arms>(mob); told != Arms::Auto) {
            return told;
        }
        const bool fights = state.aggressive || state.attack > 0.0F;
        const bool ready = fights || freeArms_;
        switch (state.armPose == ArmPose::Hold && ready ? weapons_.poseFor(state.mainHand) : state.armPose) {
        case ArmPose::Bow: return Arms::BowAndArrow;
        case ArmPose::Crossbow: return Arms::CrossbowHold;
        case ArmPose::LoadCrossbow: return Arms::CrossbowCharge;
        default: break;
        }
        if (fights) {
            return casts_ ? Arms::Spellcasting : Arms::Attacking;
        }
        return freeArms_ ? Arms::Neutral : Arms::Crossed;
    }

    void attack(const MobFrame& mob) {
        const Arm main = mob.state.mainArm();
        if (mob.state.mainHand.empty()) {
            reach(Arm::Right, mob, glm::radians(-120.0F), 1.0F);
            reach(Arm::Left, mob, glm::radians(-120.0F), 1.0F);
        } else {
            reach(main, mob, -1.885F + 0.15F * cosine(0.09F * mob.age), 1.8F);
            reach(otherArm(main), mob, 0.5F * cosine(0.19F * mob.age), 1.0F);
            rightArm_.yRot = 0.1571F;
            leftArm_.yRot = -0.1571F;
        }
        breathe(mob.age);
    }

    /// Both arms overhead, of which the right is raised by `rightOut`.
    void wave(const MobFrame& mob, float amount, float rightOut) {
        const float xRot = amount * cosine(0.6662F * mob.age);
        rightArm_.setRotation({xRot, 0.0F, rightOut});
        leftArm_.setRotation({xRot, 0.0F, -2.3562F});
    }

    Weapons weapons_;
    PartPose& crossedArms_ = part("arms");
    GaitChoice arms_ = choice("arms", {"auto", "crossed", "neutral", "attacking", "spellcasting",
                                       "bow_and_arrow", "crossbow_hold", "crossbow_charge", "celebrating"});
    GaitNumber loaded_ = number("loaded");
    bool freeArms_ = option("free_arms");
    bool casts_ = option("casts");
};

} // namespace

void addIllagerGait(GaitTable& table) {
    table.add<IllagerGait>("illager");
}

} // namespace bakestone
