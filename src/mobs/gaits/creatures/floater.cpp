#include "mobs/gaits/creatures/creatures.hpp"

#include <algorithm>
#include <array>

namespace bakestone {
namespace {

/// Three rings of four rods.
class BlazeGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        look(head_, mob);
        for (std::size_t i = 0; i < rods_.size() && i < 4 * kRings.size(); ++i) {
            const Ring& ring = kRings[i / 4];
            const auto place = static_cast<float>(i);
            const auto [sin, cos] = sinCos(kHalfTurn * (ring.start + ring.spin * mob.age + 0.5F * place));
            const float y = ring.y + cosine(ring.bobStep * place + ring.bobRate * mob.age);
            PartPose& rod = *rods_[i];
            rod.setPos(rod.position() - rest(rod).position() +
                       glm::vec3(ring.radius * cos, y, ring.radius * sin));
        }
    }

private:
    struct Ring {
        float radius;
        float y;
        float start; ///< In half turns, as is `spin` in a tick.
        float spin;
        float bobStep;
        float bobRate;
    };
    static constexpr std::array<Ring, 3> kRings{{
        {9.0F, -2.0F, 0.0F, -0.1F, 0.5F, 0.25F},
        {7.0F, 2.0F, 0.25F, 0.03F, 0.5F, 0.25F},
        {5.0F, 11.0F, 0.15F, -0.05F, 0.75F, 0.5F},
    }};

    PartPose& head_ = part("head");
    std::vector<PartPose*> rods_ = numberedParts("part");
};

/// The rods whirl under the head, and each ring of wind circles a little behind the one below.
class BreezeGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        const float phase = kHalfTurn / 20.0F * mob.age;
        const auto [sin, cos] = sinCos(phase);
        rods_.yRot += 3.0F * phase;
        head_.y -= 0.5F * (1.0F - cos);
        middle_.x += 0.5F * cos;
        middle_.z += 0.5F * sin;
        top_.x += 0.5F * (sin - cos);
        top_.z -= 0.5F * (sin + cos);

        // It leans into its way.
        middle_.z -= mob.walkSpeed;
        top_.z -= 1.5F * mob.walkSpeed;
        body_.z -= 3.0F * mob.walkSpeed;
    }

private:
    PartPose& body_ = part("body");
    PartPose& head_ = part("head");
    PartPose& rods_ = part("rods");
    PartPose& middle_ = part("wind_mid");
    PartPose& top_ = part("wind_top");
};

class GhastGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        for (std::size_t i = 0; i < tentacles_.size(); ++i) {
            tentacles_[i]->xRot += 0.4F + 0.2F * sine(0.3F * mob.age + static_cast<float>(i));
        }
    }

private:
    std::vector<PartPose*> tentacles_ = numberedParts("tentacle");
};

/// A harness squeezes it, and the goggles come down for a rider.
class HappyGhastGait : public GhastGait {
public:
    using GhastGait::GhastGait;

    void pose(const MobFrame& mob) override {
        GhastGait::pose(mob);
        if (!harnessed_(mob)) {
            return;
        }
        body_.setScale(body_.scale() * 0.9375F);
        if (!ridden_(mob)) {
            goggles_.y -= 5.0F;
            goggles_.xRot -= kHalfTurn / 4.0F;
        }
    }

private:
    PartPose& body_ = part("body");
    PartPose& goggles_ = part("goggles");
    GaitFilled harnessed_ = filled("body");
    GaitFlag ridden_ = flag("ridden");
};

class WitherGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        look(centerHead_, mob);
        rightHead_.xRot += glm::radians(rightPitch_(mob));
        rightHead_.yRot += glm::radians(rightYaw_(mob));
        leftHead_.xRot += glm::radians(leftPitch_(mob));
        leftHead_.yRot += glm::radians(leftYaw_(mob));

        // The tail is no child of the ribcage, and is kept at its end.
        const float breath = kHalfTurn * cosine(0.1F * mob.age);
        const SinCos before = sinCos(ribcage_.xRot);
        ribcage_.xRot += 0.05F * breath;
        const SinCos after = sinCos(ribcage_.xRot);
        tail_.y += 10.0F * (after.cos - before.cos);
        tail_.z += 10.0F * (after.sin - before.sin);
        tail_.xRot += 0.1F * breath;
    }

    void lean(const MobFrame& mob, PoseStack& poses) const override {
        poses.scale(1.0F - std::clamp(spawning_(mob), 0.0F, 220.0F) / 880.0F);
    }

private:
    PartPose& centerHead_ = part("center_head");
    PartPose& rightHead_ = part("right_head");
    PartPose& leftHead_ = part("left_head");
    PartPose& ribcage_ = part("ribcage");
    PartPose& tail_ = part("tail");
    GaitNumber spawning_ = number("spawning", 0.0F, 0.0F, 220.0F);
    GaitNumber rightYaw_ = number("right_head_yaw", 0.0F, -90.0F, 90.0F);
    GaitNumber rightPitch_ = number("right_head_pitch", 0.0F, -90.0F, 90.0F);
    GaitNumber leftYaw_ = number("left_head_yaw", 0.0F, -90.0F, 90.0F);
    GaitNumber leftPitch_ = number("left_head_pitch", 0.0F, -90.0F, 90.0F);
};

} // namespace

void addFloaterGaits(GaitTable& table) {
    table.add<BlazeGait>("blaze");
    table.add<BreezeGait>("breeze");
    table.add<GhastGait>("ghast");
    table.add<HappyGhastGait>("happy_ghast");
    table.add<WitherGait>("wither");
}

} // namespace bakestone
