#pragma once

// Small moves that the animals' gaits share. Distances are in pixels, with +y down and +z to the tail.

#include "mobs/gait.hpp"

#include <algorithm>
#include <cmath>

namespace bakestone {

[[nodiscard]] inline float zeroToOne(float amount) {
    return std::clamp(amount, 0.0F, 1.0F);
}

/// From 0 up to 1 and back, as `progress` goes from 0 to 1.
[[nodiscard]] inline float thereAndBack(float progress) {
    return progress > 0.0F && progress < 1.0F ? sine(kHalfTurn * progress) : 0.0F;
}

inline void nudge(PartPose& part, float down, float back) {
    part.y += down;
    part.z += back;
}

/// Turns parts that have no common parent about one line from side to side.
class SideHinge {
public:
    /// A negative angle lifts what is in front of the line.
    SideHinge(const glm::vec3& through, float radians)
        : through_(through), radians_(radians), turn_(sinCos(radians)) {}

    /// Moves a part's pivot, and leaves it facing as it was.
    void carry(PartPose& part) const {
        const glm::vec3 arm = part.position() - through_;
        part.y = through_.y + arm.y * turn_.cos - arm.z * turn_.sin;
        part.z = through_.z + arm.y * turn_.sin + arm.z * turn_.cos;
    }

    void turn(PartPose& part) const {
        carry(part);
        part.xRot += radians_;
    }

private:
    glm::vec3 through_;
    float radians_;
    SinCos turn_;
};

/// A walk that is a loop of its own length, as those of the mobs that the game moves with clips are.
struct WalkLoop {
    /// The loop lasts `seconds`, and plays at `rate` twentieths of a second for each unit of the stride.
    WalkLoop(const MobFrame& mob, float seconds, float rate, float gain)
        : phase(mob.walkPosition * (0.1F * kHalfTurn * rate / seconds)),
          weight(std::min(1.0F, gain * mob.walkSpeed)) {}

    /// Swings a leg by `degrees` each way, and lifts it on its way forward. `lag` is in loops.
    /// The result is the swing, in radians.
    float step(PartPose& leg, float lag, float degrees, float lift) const {
        const SinCos at = sinCos(phase - 2.0F * kHalfTurn * lag);
        const float swing = weight * glm::radians(degrees) * at.cos;
        leg.xRot += swing;
        leg.y -= weight * lift * std::max(at.sin, 0.0F);
        return swing;
    }

    /// A swing of `degrees` each way, in radians, `times` in each loop.
    [[nodiscard]] float sway(float degrees, float times = 1.0F) const {
        return weight * glm::radians(degrees) * sine(times * phase);
    }

    float phase; ///< In radians.
    float weight;
};

/// Turns a head by the mob's gaze, as far as its neck goes. The limits are in degrees.
inline void lookWithin(PartPose& head, const MobFrame& mob, float aside, float up, float down) {
    head.xRot += std::clamp(mob.pitch, -glm::radians(up), glm::radians(down));
    head.yRot += std::clamp(mob.netHeadYaw, -glm::radians(aside), glm::radians(aside));
}

} // namespace bakestone
