#pragma once

#include "mobs/gaits/animals/quadruped.hpp"

namespace bakestone {

/// A horse: it nods as it runs, rears, grazes and swishes its tail.
class EquineGait : public QuadrupedGait {
public:
    explicit EquineGait(const GaitSite& site) : QuadrupedGait(site, 0.8F) {}

    void pose(const MobFrame& mob) override {
        const float rear = zeroToOne(rear_(mob));
        const float graze = zeroToOne(graze_(mob));
        const float alert = 1.0F - std::max(rear, graze);

        const float stride =
            inWater_(mob) ? mob.walkSpeed * cosine(0.6662F * 0.2F * mob.walkPosition) : mob.stride();
        const float front = legSwing() * stride * (1.0F - rear);
        rightFrontLeg_.xRot += front;
        leftFrontLeg_.xRot -= front;
        rightHindLeg_.xRot -= 0.625F * front;
        leftHindLeg_.xRot += 0.625F * front;

        const float nod =
            mob.walkSpeed > 0.2F ? 0.15F * mob.walkSpeed * cosine(0.8F * mob.walkPosition) : 0.0F;
        const float aside = glm::radians(20.0F);
        neck_.xRot += alert * (kNeckAtRest + mob.pitch + nod) + rear * (kHalfTurn / 12.0F + mob.pitch + nod) -
                      kNeckAtRest;
        neck_.yRot += (alert + rear) * std::clamp(mob.netHeadYaw, -aside, aside);
        if (graze > 0.0F) {
            neck_.xRot += graze * (2.1817F + 0.05F * sine(mob.age));
            neck_.y += graze * (shape().ownBaby ? 1.5F : 7.0F * shrinkage());
        }
        if (rear > 0.0F) {
            rise(mob, rear, graze);
        }
        moveTail(mob);
    }

private:
    static constexpr float kNeckAtRest = kHalfTurn / 6.0F;

    void rise(const MobFrame& mob, float rear, float graze) {
        const float paw = cosine(0.6F * mob.age);
        rightFrontLeg_.xRot += rear * (paw - kHalfTurn / 3.0F);
        leftFrontLeg_.xRot -= rear * (paw + kHalfTurn / 3.0F);
        rightHindLeg_.xRot += rear * kHalfTurn / 12.0F;
        leftHindLeg_.xRot += rear * kHalfTurn / 12.0F;

        const float tilt = -rear * kHalfTurn / 4.0F;
        if (!shape().ownBaby) {
            const float far = rear * shrinkage();
            body_.xRot += tilt;
            nudge(neck_, -8.0F * far * (1.0F - graze), 8.0F * far);
            nudge(rightFrontLeg_, -12.0F * far, 4.0F * far);
            nudge(leftFrontLeg_, -12.0F * far, 4.0F * far);
            return;
        }
        tail_.xRot -= tilt; // A foal's would be lost between its legs.
        if (foalLimbsOnBody_) {
            SideHinge(rest(body_).position() + rest(rightHindLeg_).position(), tilt).turn(body_);
            for (PartPose* limb : {&neck_, &rightFrontLeg_, &leftFrontLeg_, &rightHindLeg_, &leftHindLeg_}) {
                limb->xRot -= tilt;
            }
        } else {
            const SideHinge hips(rest(rightHindLeg_).position(), tilt);
            hips.turn(body_);
            for (PartPose* limb : {&neck_, &rightFrontLeg_, &leftFrontLeg_}) {
                hips.carry(*limb);
            }
        }
    }

    void moveTail(const MobFrame& mob) {
        const bool foal = shape().ownBaby;
        const float stream = mob.walkSpeed * (foal ? 0.25F : 1.0F);
        pitchTo(tail_, kHalfTurn / 6.0F + 0.75F * mob.walkSpeed + (foal ? foalTail_ : 0.0F));
        nudge(tail_, stream, 2.0F * stream);
        if (swishing_(mob)) {
            tail_.yRot += cosine(0.7F * mob.age);
        }
    }

    PartPose& neck_ = part("head_parts");
    PartPose& tail_ = part("tail");
    GaitNumber rear_ = number("rear");
    GaitNumber graze_ = number("graze");
    GaitFlag swishing_ = flag("swishing");
    GaitFlag inWater_ = flag("in_water");
    float foalTail_ = glm::radians(setting("foal_tail", -90.0F));
    bool foalLimbsOnBody_ = option("foal_limbs_on_body");
};

} // namespace bakestone
