#include "mobs/gaits/creatures/creatures.hpp"

#include <algorithm>

namespace bakestone {
namespace {

class ShulkerGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        const float peek = std::clamp(peek_(mob), 0.0F, 1.0F);
        const float lift = 1.0F - cosine(kHalfTurn * peek); // In half blocks.
        lid_.y -= 8.0F * lift;
        if (peek > 0.5F) {
            lid_.y += 0.7F * sine(0.1F * mob.age);
        }
        if (peek > 0.3F) {
            lid_.yRot += kHalfTurn / 8.0F * (lift * lift) * (lift * lift);
        }
        look(head_, mob);
        head_.yRot -= kHalfTurn;
    }

    void lean(const MobFrame& mob, PoseStack& poses) const override {
        const auto side = attached_.as<Side>(mob);
        if (side == Side::Down) {
            poses.rotateY(kHalfTurn);
            return;
        }
        // The side is the world's, so the yaw is taken off, and then turns it on the wall.
        poses.rotateY(mob.bodyYaw - kHalfTurn);
        poses.translate(0.0F, 0.5F, 0.0F);
        poses.rotateX(side == Side::Up ? kHalfTurn : kQuarterTurn);
        poses.rotateZ(rollOn(side));
        poses.translate(0.0F, -0.5F, 0.0F);
        poses.rotateY(-mob.bodyYaw);
    }

private:
    enum class Side : std::uint8_t { Down, Up, North, South, West, East };

    [[nodiscard]] static float rollOn(Side side) {
        switch (side) {
        case Side::South: return kHalfTurn;
        case Side::West: return -kQuarterTurn;
        case Side::East: return kQuarterTurn;
        default: return 0.0F;
        }
    }

    PartPose& lid_ = part("lid");
    PartPose& head_ = part("head");
    GaitNumber peek_ = number("peek", 0.5F);
    GaitChoice attached_ = choice("attached", {"down", "up", "north", "south", "west", "east"});
};

} // namespace

void addShulkerGait(GaitTable& table) {
    table.add<ShulkerGait>("shulker");
}

} // namespace bakestone
