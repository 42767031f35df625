#include "mobs/gaits/creatures/creatures.hpp"

#include <array>

namespace bakestone {
namespace {

/// Out of water it lies on its side and thrashes.
class FishGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        const bool swims = inWater_(mob);
        const float swing = swing_ * (swims ? 1.0F : landSwing_) * beat(mob, swims);
        for (PartPose* tail : tails_) {
            tail->yRot -= swing;
        }
    }

    void lean(const MobFrame& mob, PoseStack& poses) const override {
        const bool swims = inWater_(mob);
        poses.rotateY(sway_ * (swims ? 1.0F : landSway_) * beat(mob, swims));
        if (!swims && !upright_) {
            poses.translate(landOffset_);
            poses.rotateZ(kQuarterTurn);
        }
    }

private:
    [[nodiscard]] float beat(const MobFrame& mob, bool swims) const {
        return sine(rate_ * (swims ? 1.0F : landRate_) * mob.age);
    }

    /// A fish has any one of these.
    std::array<PartPose*, 3> tails_{&part("tail"), &part("tail_fin"), &part("body_back")};
    GaitFlag inWater_ = flag("in_water", true);
    float rate_ = setting("rate", 0.6F);
    float swing_ = setting("swing", 0.45F);
    float sway_ = glm::radians(setting("sway", 4.3F));
    float landRate_ = setting("land_rate", 1.0F);
    float landSwing_ = setting("land_swing", 1.5F);
    float landSway_ = setting("land_sway", 1.0F);
    glm::vec3 landOffset_{setting("land_x", 0.2F), 0.1F, setting("land_z", 0.0F)};
    bool upright_ = option("upright");
};

class PufferfishGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        const float flutter = 0.4F * sine(0.2F * mob.age) - 0.2F;
        fins_.turn(0.0F, 0.0F, flutter);
        blueFins_.turn(0.0F, 0.0F, flutter);
    }

    void lean(const MobFrame& mob, PoseStack& poses) const override {
        poses.translate(0.0F, 0.08F * cosine(0.05F * mob.age), 0.0F);
    }

    [[nodiscard]] float shadowScale(const MobFrame& mob) const override {
        return 1.0F + static_cast<float>(puff_(mob));
    }

private:
    MirroredParts fins_{part("right_fin"), part("left_fin")};
    MirroredParts blueFins_{part("right_blue_fin"), part("left_blue_fin")};
    GaitChoice puff_ = choice("puff", {"small", "medium", "big"});
};

} // namespace

void addFishGaits(GaitTable& table) {
    table.add<FishGait>("fish");
    table.add<PufferfishGait>("pufferfish");
}

} // namespace bakestone
