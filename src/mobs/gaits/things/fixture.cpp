#include "mobs/gaits/things/things.hpp"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <numbers>

namespace bakestone {
namespace {

/// Three cubes tumble one inside another, and bob. Its model has +y up.
class CrystalGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        const float bob = 0.5F * (1.0F + sine(0.2F * mob.age));
        outer_.y += 3.2F * bob * (bob + 1.0F) - 11.2F;

        const glm::vec3 diagonal = glm::vec3(1.0F, 0.0F, 1.0F) / std::numbers::sqrt2_v<float>;
        const glm::quat tilt = glm::angleAxis(kHalfTurn / 3.0F, diagonal);
        const glm::quat spin = glm::angleAxis(glm::radians(3.0F * mob.age), glm::vec3(0.0F, 1.0F, 0.0F));
        turn(outer_, spin * tilt);
        turn(inner_, tilt * spin);
        turn(core_, tilt * spin);
    }

    bool place(const MobFrame& /*mob*/, PoseStack& poses) const override {
        poses.scale(2.0F);
        poses.translate(0.0F, -0.5F, 0.0F);
        return true;
    }

private:
    static void turn(PartPose& cube, const glm::quat& by) {
        cube.setRotation(glm::eulerAngles(glm::quat(cube.rotation()) * by));
    }

    PartPose& outer_ = part("outer_glass");
    PartPose& inner_ = part("inner_glass");
    PartPose& core_ = part("cube");
};

/// In a bite they rise out of the ground, shut and shrink away. With none they stand on it, open.
class FangsGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        const std::optional<float> given = bite_.given(mob);
        const float bite = std::clamp(given.value_or(0.35F), 0.0F, 1.0F);
        const float shut = std::min(2.0F * bite, 1.0F);
        const float snap = 0.35F * kHalfTurn * shut * shut * shut;
        upperJaw_.zRot += snap;
        lowerJaw_.zRot -= snap;
        if (!given) {
            base_.y -= kBaseHeight;
            return;
        }
        const float size = std::min(10.0F * (1.0F - bite), 1.0F);
        base_.y -= 7.2F * (bite + sine(2.7F * bite));
        whole_.y += kGroundLevel - 20.0F * size;
        whole_.setScale(whole_.scale() * size);
    }

    bool place(const MobFrame& mob, PoseStack& poses) const override {
        poses.rotateY(kQuarterTurn - mob.bodyYaw);
        flipToModelSpace(poses);
        poses.translate(0.0F, -1.501F, 0.0F);
        return true;
    }

private:
    static constexpr float kBaseHeight = 12.0F;

    PartPose& whole_ = part("whole");
    PartPose& base_ = part("base");
    PartPose& upperJaw_ = part("upper_jaw");
    PartPose& lowerJaw_ = part("lower_jaw");
    GaitNumber bite_ = number("bite", 0.35F);
};

/// It never turns, and its model stands on the origin.
class KnotGait : public Gait {
public:
    using Gait::Gait;

    bool place(const MobFrame& /*mob*/, PoseStack& poses) const override {
        flipToModelSpace(poses);
        return true;
    }
};

} // namespace

void addFixtureGaits(GaitTable& table) {
    table.add<CrystalGait>("crystal");
    table.add<FangsGait>("fangs");
    table.add<KnotGait>("knot");
}

} // namespace bakestone
