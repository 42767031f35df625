#include "mobs/gaits/things/things.hpp"

#include <cmath>

namespace bakestone {
namespace {

/// Of a vehicle's model space above its position, in blocks.
constexpr float kVehicleHeight = 0.375F;

class BoatGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        const float rowing = mob.walkSpeed > 0.01F ? kHalfTurn / 8.0F * mob.age : 0.0F;
        row(leftPaddle_, rowLeft_.given(mob).value_or(rowing), 1.0F);
        row(rightPaddle_, rowRight_.given(mob).value_or(rowing), -1.0F);
    }

    bool place(const MobFrame& mob, PoseStack& poses) const override {
        poses.translate(0.0F, kVehicleHeight, 0.0F);
        poses.rotateY(kHalfTurn - mob.bodyYaw);
        flipToModelSpace(poses);
        poses.rotateY(kQuarterTurn);
        return true;
    }

private:
    static void row(PartPose& paddle, float phase, float side) {
        paddle.xRot += std::lerp(-kHalfTurn / 3.0F, -kHalfTurn / 12.0F, 0.5F * (1.0F - sine(phase)));
        paddle.yRot += side * kHalfTurn / 4.0F * sine(1.0F - phase);
    }

    PartPose& leftPaddle_ = part("left_paddle");
    PartPose& rightPaddle_ = part("right_paddle");
    GaitNumber rowLeft_ = number("row_left", 0.0F, 0.0F, 2.0F * kHalfTurn);
    GaitNumber rowRight_ = number("row_right", 0.0F, 0.0F, 2.0F * kHalfTurn);
};

class MinecartGait : public Gait {
public:
    using Gait::Gait;

    /// The offset is in the pixels of the block, which is drawn smaller.
    void pose(const MobFrame& mob) override { load_.y -= 0.75F * blockOffset_(mob); }

    bool place(const MobFrame& mob, PoseStack& poses) const override {
        poses.translate(0.0F, kVehicleHeight, 0.0F);
        poses.rotateY(kHalfTurn - mob.bodyYaw);
        poses.rotateZ(-mob.pitch);
        flipToModelSpace(poses);
        return true;
    }

private:
    PartPose& load_ = part("load");
    GaitNumber blockOffset_ = number("block_offset", 6.0F, 0.0F, 16.0F);
};

} // namespace

void addVehicleGaits(GaitTable& table) {
    table.add<BoatGait>("boat");
    table.add<MinecartGait>("minecart");
}

} // namespace bakestone
