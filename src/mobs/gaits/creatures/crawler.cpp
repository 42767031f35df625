#include "mobs/gaits/creatures/creatures.hpp"

#include <array>
#include <cmath>

namespace bakestone {
namespace {

class SpiderGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        look(head_, mob);
        const auto [sin, cos] = sinCos(0.6662F * mob.walkPosition);
        const float reach = 0.4F * mob.walkSpeed;
        // The pairs are 0, 2, 1 and 3 quarter turns on. A leg sweeps twice for each turn, and lifts as often.
        const float sweep = reach * (cos * cos - sin * sin);
        const float lateSweep = reach * 2.0F * sin * cos;
        hind_.turn(0.0F, -sweep, reach * std::abs(sin));
        middleHind_.turn(0.0F, sweep, reach * std::abs(sin));
        middleFront_.turn(0.0F, lateSweep, reach * std::abs(cos));
        front_.turn(0.0F, -lateSweep, reach * std::abs(cos));
    }

private:
    PartPose& head_ = part("head");
    MirroredParts hind_{part("right_hind_leg"), part("left_hind_leg")};
    MirroredParts middleHind_{part("right_middle_hind_leg"), part("left_middle_hind_leg")};
    MirroredParts middleFront_{part("right_middle_front_leg"), part("left_middle_front_leg")};
    MirroredParts front_{part("right_front_leg"), part("left_front_leg")};
};

/// A wave runs down a row of segments, and is least at the third.
class WrigglerGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        for (std::size_t i = 0; i < segments_.size(); ++i) {
            wriggle(*segments_[i], static_cast<float>(i), mob);
        }
        for (std::size_t i = 0; i < bristles_.size() && i < kBristleSegments.size(); ++i) {
            wriggle(*bristles_[i], kBristleSegments[i], mob);
        }
    }

private:
    static constexpr std::array kBristleSegments{2.0F, 4.0F, 1.0F};

    void wriggle(PartPose& segment, float place, const MobFrame& mob) const {
        const auto [sin, cos] = sinCos(0.9F * mob.age + 0.15F * kHalfTurn * place);
        const float fromMiddle = std::abs(place - 2.0F);
        segment.yRot += turn_ * (1.0F + fromMiddle) * cos;
        segment.x += shift_ * fromMiddle * sin;
    }

    std::vector<PartPose*> segments_ = numberedParts("segment");
    std::vector<PartPose*> bristles_ = numberedParts("layer");
    float turn_ = glm::radians(setting("turn", 9.0F));
    float shift_ = setting("shift", 0.2F * kHalfTurn);
};

} // namespace

void addCrawlerGaits(GaitTable& table) {
    table.add<SpiderGait>("spider");
    table.add<WrigglerGait>("wriggler");
}

} // namespace bakestone
