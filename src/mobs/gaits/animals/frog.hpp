#pragma once

#include "mobs/gaits/animals/posing.hpp"

namespace bakestone {

/// Waddles, swims, leaps, croaks and snaps with its tongue. It never turns its head.
class FrogGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        if (inWater_(mob)) {
            swim(mob);
        } else if (leaping_(mob)) {
            body_.xRot -= 0.4F;
            pitchLimbs(-0.6F, 0.9F);
        } else {
            waddle(WalkLoop(mob, 1.25F, 1.5F, 2.5F));
        }

        if (croaking_(mob)) {
            const float breath = 0.6F + 0.4F * cosine(0.5F * mob.age);
            throat_.setScale(throat_.scale() * (1.0F + breath * glm::vec3(0.3F, 0.5F, 0.6F)));
        }
        if (const float snap = thereAndBack(mob.state.attack); snap > 0.0F) {
            head_.xRot -= snap;
            tongue_.xRot -= 0.3F * snap;
            tongue_.zScale *= 1.0F + 3.0F * snap;
        }
    }

private:
    void pitchLimbs(float arms, float legs) {
        rightArm_.xRot += arms;
        leftArm_.xRot += arms;
        rightLeg_.xRot += legs;
        leftLeg_.xRot += legs;
    }

    void waddle(const WalkLoop& walk) {
        // The wide flat feet stay level, or their toes would go into the ground.
        rightHand_.xRot -= walk.step(rightArm_, 0.0F, 35.0F, 1.0F);
        leftFoot_.xRot -= walk.step(leftLeg_, 0.0F, 35.0F, 1.0F);
        leftHand_.xRot -= walk.step(leftArm_, 0.5F, 35.0F, 1.0F);
        rightFoot_.xRot -= walk.step(rightLeg_, 0.5F, 35.0F, 1.0F);
        body_.yRot += walk.sway(5.0F);
    }

    void swim(const MobFrame& mob) {
        const WalkLoop stroke(mob, 1.04F, 1.0F, 2.5F);
        const float kick = stroke.sway(30.0F) + 0.15F * (1.0F - stroke.weight) * sine(0.1F * mob.age);
        pitchLimbs(1.3F, kQuarterTurn);
        rightLeg_.yRot -= 0.3F + kick;
        leftLeg_.yRot += 0.3F + kick;
        rightArm_.yRot -= 0.7F - kick;
        leftArm_.yRot += 0.7F - kick;
        for (PartPose* web : {&rightHand_, &leftHand_, &rightFoot_, &leftFoot_}) {
            web->xRot += 1.5F;
        }
    }

    PartPose& body_ = part("body");
    PartPose& head_ = part("head");
    PartPose& throat_ = part("croaking_body");
    PartPose& tongue_ = part("tongue");
    PartPose& rightArm_ = part("right_arm");
    PartPose& leftArm_ = part("left_arm");
    PartPose& rightHand_ = part("right_hand");
    PartPose& leftHand_ = part("left_hand");
    PartPose& rightLeg_ = part("right_leg");
    PartPose& leftLeg_ = part("left_leg");
    PartPose& rightFoot_ = part("right_foot");
    PartPose& leftFoot_ = part("left_foot");
    GaitFlag inWater_ = flag("in_water");
    GaitFlag leaping_ = flag("leaping");
    GaitFlag croaking_ = flag("croaking");
};

} // namespace bakestone
