#pragma once

#include "mobs/gaits/animals/quadruped.hpp"

namespace bakestone {

/// A cat: it prowls when `MobState::crouching`, sprints, sits and lies on its side.
class FelineGait : public QuadrupedGait {
public:
    explicit FelineGait(const GaitSite& site) : QuadrupedGait(site, -1.0F) {}

    void pose(const MobFrame& mob) override {
        if (lying_(mob)) {
            lie();
            return;
        }
        look(head_, mob);
        if (sitting_(mob)) {
            if (shape().ownBaby) {
                sitLikeAPup().carry(tail1_);
                tail1_.y -= 0.5F;
                pitchTo(tail1_, -0.1F);
            } else {
                sit(shrinkage());
            }
            return;
        }

        float flick = kHalfTurn / 4.0F;
        if (mob.state.crouching) {
            trot(mob);
            crouch();
            flick = 0.4712F;
        } else if (sprinting_(mob)) {
            bound(mob);
            flick = kHalfTurn / 10.0F;
        } else {
            trot(mob);
        }
        tail2_.xRot += kTailTip + flick * mob.walkSpeed * cosine(mob.walkPosition);
    }

    void lean(const MobFrame& mob, PoseStack& poses) const override {
        if (lying_(mob)) {
            // In blocks: the height of its flank's middle when it stands, and half its width.
            const glm::vec2 reach =
                shape().ownBaby ? glm::vec2(0.22F, 0.13F) : glm::vec2(0.4F, 0.125F) * shrinkage();
            poses.translate(mob.state.scale * glm::vec3(reach, 0.0F));
            poses.rotateZ(kQuarterTurn);
        }
    }

private:
    static constexpr float kTailTip = 1.7279F;

    /// A kitten's tail is one piece, which is level with no pitch.
    void stretchTail() {
        pitchTo(tail1_, shape().ownBaby ? 0.0F : kQuarterTurn);
        nudge(tail2_, rest(tail1_).y - rest(tail2_).y, 2.0F * shrinkage());
    }

    void crouch() {
        const float drop = shape().ownBaby ? 0.5F : shrinkage();
        stretchTail();
        for (PartPose* lowered : {&body_, &tail1_, &tail2_}) {
            lowered->y += drop;
        }
        head_.y += 2.0F * drop;
    }

    /// The hind legs go nearly together, and so do the front.
    void bound(const MobFrame& mob) {
        const float leading = -legSwing() * mob.stride();
        const float trailing = -legSwing() * mob.walkSpeed * cosine(0.6662F * mob.walkPosition + 0.3F);
        leftHindLeg_.xRot += leading;
        rightHindLeg_.xRot += trailing;
        rightFrontLeg_.xRot -= leading;
        leftFrontLeg_.xRot -= trailing;
        stretchTail();
    }

    void sit(float size) {
        nudge(body_, -4.0F * size, 5.0F * size);
        pitchTo(body_, kHalfTurn / 4.0F);
        nudge(head_, -3.3F * size, size);
        nudge(tail1_, 8.0F * size, -2.0F * size);
        pitchTo(tail1_, kTailTip);
        nudge(tail2_, 2.0F * size, -0.8F * size);
        pitchTo(tail2_, 2.6704F);
        for (PartPose* leg : {&rightFrontLeg_, &leftFrontLeg_}) {
            nudge(*leg, 2.0F * size, -2.0F * size);
            leg->xRot -= 0.1571F;
        }
        for (PartPose* leg : {&rightHindLeg_, &leftHindLeg_}) {
            nudge(*leg, 3.0F * size, -4.0F * size);
            leg->xRot -= kQuarterTurn;
        }
    }

    /// `lean` has rolled it on to its left side, and its head stays nearly upright.
    void lie() {
        head_.x -= 0.8F * shrinkage();
        head_.zRot -= 1.3F;
        head_.yRot += 0.6F;
        leftFrontLeg_.xRot -= 0.9F;
        rightFrontLeg_.xRot -= 0.4F;
        rightFrontLeg_.zRot -= 0.2F;
        leftHindLeg_.xRot -= 0.4F;
        rightHindLeg_.xRot += 0.4F;
        rightHindLeg_.zRot -= 0.3F;
        tail2_.xRot -= 0.3F;
    }

    PartPose& tail1_ = part("tail1");
    PartPose& tail2_ = part("tail2");
    GaitFlag sitting_ = flag("sitting");
    GaitFlag sprinting_ = flag("sprinting");
    GaitFlag lying_ = flag("lying");
};

} // namespace bakestone
