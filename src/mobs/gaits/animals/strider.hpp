#pragma once

#include "mobs/gaits/animals/posing.hpp"

#include <array>
#include <utility>

namespace bakestone {

/// Wades on two legs with its bristles waving, and shivers in the cold.
class StriderGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        const float amount = std::min(mob.walkSpeed, 0.25F);
        const SinCos bob = sinCos(1.5F * mob.walkPosition);
        const SinCos step = sinCos(0.75F * mob.walkPosition);
        const float size = shape().ownBaby ? 0.5F : rest(body_).yScale;

        if (!ridden_(mob)) {
            look(body_, mob);
        }
        body_.zRot += 0.4F * amount * bob.sin;
        body_.y += size * (1.0F - 4.0F * amount * bob.cos);
        for (const auto& [leg, side] : {std::pair(&rightLeg_, amount), std::pair(&leftLeg_, -amount)}) {
            leg->xRot -= 2.0F * side * step.sin;
            leg->zRot -= 0.1745F * side * step.cos;
            leg->y += 4.0F * size * side * step.sin;
        }

        const float flow = -amount * bob.cos;
        const float quick = sine(0.4F * mob.age);
        const std::array<float, 3> waves{0.6F * flow + 0.1F * quick,
                                         1.2F * flow + 0.1F * sine(0.2F * mob.age),
                                         1.3F * flow - 0.05F * quick};
        for (std::size_t row = 0; row < waves.size(); ++row) {
            rightBristles_[row]->zRot += waves[row];
            leftBristles_[row]->zRot += waves[row];
            babyBristles_[row]->xRot += waves[row];
        }
    }

    void lean(const MobFrame& mob, PoseStack& poses) const override {
        if (cold_(mob)) {
            poses.rotateY(-glm::radians(0.4F * kHalfTurn) * cosine(3.25F * std::floor(mob.age)));
        }
    }

private:
    using Bristles = std::array<PartPose*, 3>;

    PartPose& body_ = part("body");
    PartPose& rightLeg_ = part("right_leg");
    PartPose& leftLeg_ = part("left_leg");
    Bristles rightBristles_{&part("right_top_bristle"), &part("right_middle_bristle"),
                            &part("right_bottom_bristle")};
    Bristles leftBristles_{&part("left_top_bristle"), &part("left_middle_bristle"),
                           &part("left_bottom_bristle")};
    Bristles babyBristles_{&part("bristle2"), &part("bristle1"), &part("bristle0")};
    GaitFlag cold_ = flag("cold");
    GaitFlag ridden_ = flag("ridden");
};

} // namespace bakestone
