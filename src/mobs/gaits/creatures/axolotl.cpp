#include "mobs/gaits/creatures/creatures.hpp"

#include <algorithm>

namespace bakestone {
namespace {

/// Blends four poses: in water or on the ground, and moving or still.
class AxolotlGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        const std::optional<float> onGround = ground_.given(mob);
        const float water = water_.given(mob).value_or(onGround ? 1.0F - *onGround : water_(mob));
        const float ground = onGround.value_or(1.0F - water);
        const float moving = move_.given(mob).value_or(effortOf(mob));
        body_.yRot += mob.netHeadYaw;
        if (water > 0.0F) {
            swim(mob, std::min(water, moving));
            hover(mob, std::min(water, 1.0F - moving));
        }
        if (ground > 0.0F) {
            crawl(mob, std::min(ground, moving));
            lie(mob, std::min(ground, 1.0F - moving));
        }
    }

private:
    void swim(const MobFrame& mob, float weight) {
        const auto [sin, cos] = sinCos(0.33F * mob.age);
        body_.xRot += weight * (mob.pitch + 0.13F * sin);
        body_.y -= weight * 0.45F * cos;
        head_.xRot -= weight * 0.234F * sin;
        tail_.yRot += weight * 0.3F * cosine(0.297F * mob.age);
        turnGills(weight, -0.5F * sin - 0.8F, 0.3F * sin + 0.9F);
        if (shape().ownBaby) {
            sweepBabyLegs(weight * (1.1F + 0.2F * cos), weight * (1.1F + 0.3F * sin), 0.0F);
        } else {
            turnLegs(weight, {1.885F, -0.2F * cos - 0.1F, kQuarterTurn}, {1.885F, -0.4F * sin, kQuarterTurn});
        }
    }

    void hover(const MobFrame& mob, float weight) {
        const auto [sin, cos] = sinCos(0.075F * mob.age);
        const float nod = weight * (0.075F * cos - 0.15F);
        body_.xRot += nod;
        body_.y -= weight * 0.15F * sin;
        head_.xRot -= nod;
        tail_.yRot += weight * 0.5F * cos;
        turnGills(weight, 0.2F * cos, -0.3F * cos - 0.19F);
        if (shape().ownBaby) {
            sweepBabyLegs(weight * 0.3F * sin, weight * (0.5F + 0.2F * cos), 0.0F);
        } else {
            turnLegs(weight, {kHalfTurn / 4.0F - 0.2F * cos, 2.042F, 0.0F},
                     {2.3562F - 0.11F * cos, 0.4712F, 1.7279F});
        }
    }

    void crawl(const MobFrame& mob, float weight) {
        const auto [sin, cos] = sinCos(0.11F * mob.age);
        const float droop = 0.6F - 0.08F * (cos * cos + 2.0F * sin);
        head_.yRot += weight * 0.09F * cos;
        tail_.yRot += weight * 0.09F * cos;
        turnGills(weight, droop, -droop);
        if (shape().ownBaby) {
            sweepBabyLegs(0.0F, 0.0F, weight * 0.6F * cosine(0.33F * mob.age));
            return;
        }
        // Both sides sweep the same way, so that one leg reaches as the other pushes.
        const float push = cos * (cos - 2.0F) / 5.0F;
        turnLegs(weight, {1.0996F, kQuarterTurn, 0.0F}, {0.9425F, 1.25F, 0.0F});
        frontLegs_.right.yRot -= weight * 0.7F * cos;
        frontLegs_.left.yRot -= weight * 0.7F * cos;
        hindLegs_.right.yRot += weight * (0.25F - push);
        hindLegs_.left.yRot += weight * (0.25F - push);
        hindLegs_.left.zRot -= weight * 0.1F;
    }

    void lie(const MobFrame& mob, float weight) {
        const auto [sin, cos] = sinCos(0.09F * mob.age);
        const float breath = sin * (sin - 2.0F);
        const float droop = 0.6F + 0.05F * (cos * cos - 3.0F * sin);
        head_.xRot -= weight * 0.09F * breath;
        head_.zRot -= weight * 0.2F;
        tail_.yRot += weight * 0.1F * (breath - 1.0F);
        turnGills(weight, droop, -droop);
        if (shape().ownBaby) {
            sweepBabyLegs(weight * -0.4F, weight * 0.4F, 0.0F);
        } else {
            turnLegs(weight, {0.8F, 2.3F, -0.5F}, {1.1F, 1.0F, 0.0F});
        }
    }

    void turnGills(float weight, float top, float sides) {
        topGills_.xRot += weight * top;
        // The adult's gills have each other's names.
        sideGills_.turn(0.0F, weight * (shape().ownBaby ? sides : -sides), 0.0F);
    }

    /// By the angles of the left ones.
    void turnLegs(float weight, const glm::vec3& front, const glm::vec3& hind) {
        frontLegs_.turn(weight * front.x, -weight * front.y, -weight * front.z);
        hindLegs_.turn(weight * hind.x, -weight * hind.y, -weight * hind.z);
    }

    /// The baby's legs lie out flat, and sweep back by these radians. In a `step`, the diagonals pair.
    void sweepBabyLegs(float front, float hind, float step) {
        frontLegs_.right.yRot += front + step;
        frontLegs_.left.yRot -= front - step;
        babyRightHindLeg_.zRot += hind - step;
        hindLegs_.left.yRot -= hind + step;
    }

    PartPose& body_ = part("body");
    PartPose& head_ = part("head");
    PartPose& tail_ = part("tail");
    PartPose& topGills_ = part("top_gills");
    MirroredParts sideGills_{part("right_gills"), part("left_gills")};
    MirroredParts frontLegs_{part("right_front_leg"), part("left_front_leg")};
    MirroredParts hindLegs_{part("right_hind_leg"), part("left_hind_leg")};
    PartPose& babyRightHindLeg_ =
        part("right_leg_r1"); ///< Its z is the body's y, which no axis of its parent is.
    GaitNumber water_ = number("water", 1.0F);
    GaitNumber ground_ = number("ground");
    GaitNumber move_ = number("move");
};

} // namespace

void addAxolotlGait(GaitTable& table) {
    table.add<AxolotlGait>("axolotl");
}

} // namespace bakestone
