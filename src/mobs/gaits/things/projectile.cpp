#include "mobs/gaits/things/things.hpp"

namespace bakestone {
namespace {

/// Its model has +y up and points along +x. As in the game, a yaw of 90 flies east and a positive pitch up.
class ArrowGait : public Gait {
public:
    using Gait::Gait;

    bool place(const MobFrame& mob, PoseStack& poses) const override {
        const float shake = shake_(mob);
        const float quiver = shake > 0.0F ? glm::radians(shake * sine(3.0F * shake)) : 0.0F;
        poses.translate(0.0F, lift_, 0.0F);
        poses.rotateY(mob.bodyYaw - kQuarterTurn);
        poses.rotateZ(mob.pitch + tilt_ - quiver);
        return true;
    }

private:
    GaitNumber shake_ = number("shake", 0.0F, 0.0F, 7.0F);
    float lift_ = setting("lift", 0.0F);
    float tilt_ = glm::radians(setting("tilt", 0.0F));
};

class ShulkerBulletGait : public Gait {
public:
    using Gait::Gait;

    bool place(const MobFrame& mob, PoseStack& poses) const override {
        const auto [sin, cos] = sinCos(0.1F * mob.age);
        poses.translate(0.0F, 0.15F, 0.0F);
        poses.rotateY(kHalfTurn * sin);
        poses.rotateX(kHalfTurn * cos);
        poses.rotateZ(2.0F * kHalfTurn * sine(0.15F * mob.age));
        poses.scale(0.5F);
        flipToModelSpace(poses);
        return true;
    }
};

class SkullGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        head_.xRot += mob.pitch;
        head_.yRot += mob.bodyYaw;
    }

    bool place(const MobFrame& mob, PoseStack& poses) const override {
        if (!reversed_(mob)) {
            poses.rotateY(kHalfTurn);
        }
        flipToModelSpace(poses);
        return true;
    }

private:
    PartPose& head_ = part("head");
    GaitFlag reversed_ = flag("reversed");
};

class WindChargeGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        const float spin = glm::radians(16.0F * mob.age);
        wind_.yRot += spin - rest(wind_).yRot;
        core_.yRot -= spin;
    }

    bool place(const MobFrame& /*mob*/, PoseStack& /*poses*/) const override { return true; }

private:
    PartPose& wind_ = part("wind");
    PartPose& core_ = part("wind_charge");
};

} // namespace

void addProjectileGaits(GaitTable& table) {
    table.add<ArrowGait>("arrow");
    table.add<ShulkerBulletGait>("shulker_bullet");
    table.add<SkullGait>("skull");
    table.add<WindChargeGait>("wind_charge");
}

} // namespace bakestone
