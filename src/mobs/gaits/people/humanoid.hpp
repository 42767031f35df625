#pragma once

#include "entity/gliding.hpp"
#include "mobs/gaits/people/arm_poses.hpp"
#include "mobs/gaits/people/biped.hpp"

#include <algorithm>

namespace bakestone {

/// Walks, looks, rides, holds, aims, strikes, crouches, swims and glides as a player does.
class HumanoidGait : public BipedGait {
public:
    explicit HumanoidGait(const GaitSite& site) : BipedGait(site), weapons_(site) {}

    void pose(const MobFrame& mob) override;
    void lean(const MobFrame& mob, PoseStack& poses) const override;

protected:
    /// Has the last word on an arm that is not busy with an `ArmPose`, but for its sway and its swimming.
    virtual void poseFreeArm(Arm /*side*/, const MobFrame& /*mob*/) {}
    /// Takes the arms of a zombie.
    void reachAsUndead(Arm side, const MobFrame& mob) {
        reach(side, mob, glm::radians(mob.state.aggressive ? -120.0F : -80.0F), 1.0F);
    }

    /// `weight` is above 0 and at most 1, in these three.
    virtual void swimStroke(Arm side, const MobFrame& mob, float weight);
    virtual void kick(const MobFrame& mob, float weight);
    virtual void leanToSwim(const MobFrame& mob, PoseStack& poses, float weight) const;

    [[nodiscard]] float glideOf(const MobFrame& mob) const { return std::clamp(glide_(mob), 0.0F, 1.0F); }
    [[nodiscard]] ArmPose armPoseOf(const MobFrame& mob) const;
    /// What blocks are multiplied by in `lean`, which comes before the body is scaled.
    [[nodiscard]] static float statureOf(const MobFrame& mob) { return mob.state.scale * sizeOf(mob); }

private:
    [[nodiscard]] float swimOf(const MobFrame& mob) const { return std::min(swim_(mob), 1.0F); }

    Weapons weapons_;
    GaitChoice armPose_ = choice("arm_pose", armPoseWords());
    GaitNumber loaded_ = number("loaded");
    GaitNumber swim_ = number("swim");
    GaitFlag crawling_ = flag("crawling");
    GaitNumber glide_ = number(kGlideValue.text());
};

} // namespace bakestone
