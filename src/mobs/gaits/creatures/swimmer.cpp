#include "mobs/gaits/creatures/creatures.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace bakestone {
namespace {

class DolphinGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        look(body_, mob);
        const float moving = moving_.given(mob).value_or(effortOf(mob));
        const float beat = moving * cosine(0.3F * mob.age);
        body_.xRot -= 0.05F * (moving + beat);
        tail_.xRot -= 0.1F * beat + moving * rest(tail_).xRot;
        tailFin_.xRot -= 0.2F * beat;
    }

private:
    PartPose& body_ = part("body");
    PartPose& tail_ = part("tail");
    PartPose& tailFin_ = part("tail_fin");
    GaitNumber moving_ = number("moving");
};

/// It draws in its spikes to swim, and beats its tail four times as fast.
class GuardianGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        look(head_, mob);
        const float drawnIn = 1.0F - spikesOut_.given(mob).value_or(1.0F - effortOf(mob));
        for (std::size_t i = 0; i < spikes_.size(); ++i) {
            PartPose& spike = *spikes_[i];
            const glm::vec3 offset = rest(spike).position() - glm::vec3(0.0F, 16.0F, 0.0F);
            const float reach =
                1.0F + 0.01F * cosine(1.5F * mob.age + static_cast<float>(i)) - 0.55F * drawnIn;
            spike.setPos(spike.position() - offset + glm::round(offset / 8.0F) * (8.0F * reach));
        }
        const float beat = sine(tailPhase_.given(mob).value_or(0.125F * mob.age + 0.375F * mob.walkPosition));
        for (std::size_t i = 0; i < tail_.size(); ++i) {
            tail_[i]->yRot += 0.05F * kHalfTurn * static_cast<float>(i + 1) * beat;
        }
    }

private:
    PartPose& head_ = part("head");
    std::vector<PartPose*> spikes_ = numberedParts("spike");
    std::vector<PartPose*> tail_ = numberedParts("tail");
    GaitNumber spikesOut_ = number("spikes", 1.0F);
    GaitNumber tailPhase_ = number("tail", 0.0F, 0.0F, 2.0F * kHalfTurn);
};

/// It goes shell first, by opening its mouths and snapping them shut.
class NautilusGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        constexpr float kMostLook = glm::radians(10.0F);
        body_.xRot += std::clamp(mob.pitch, -kMostLook, kMostLook);
        body_.yRot += std::clamp(mob.netHeadYaw, -kMostLook, kMostLook);

        const float phase = kHalfTurn / 5.0F * (mob.walkPosition + mob.age / 5.0F);
        const float effort = std::min(3.0F * (mob.walkSpeed + 0.2F), 1.0F);
        const auto [sin, cos] = sinCos(phase);
        const float open = 0.5F * effort * (1.0F - cos);
        const float stretch = 1.0F + 0.2F * effort * (1.0F - sin);
        upperMouth_.xRot += glm::radians(30.0F) * open;
        lowerMouth_.xRot -= glm::radians(30.0F) * open;
        upperMouth_.zScale *= stretch;
        lowerMouth_.zScale *= stretch;
        innerMouth_.zScale *= 1.0F - 0.2F * open;
    }

private:
    PartPose& body_ = part("body");
    PartPose& upperMouth_ = part("upper_mouth");
    PartPose& innerMouth_ = part("inner_mouth");
    PartPose& lowerMouth_ = part("lower_mouth");
};

class SquidGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        const float spread = tentacle_.given(mob).value_or(stroke(mob));
        for (PartPose* tentacle : tentacles_) {
            tentacle->xRot += spread;
        }
    }

    void lean(const MobFrame& mob, PoseStack& poses) const override {
        poses.translate(0.0F, 0.5F * sizeOf(mob), 0.0F);
        poses.rotateX(glm::radians(tilt_.given(mob).value_or(inWater_(mob) ? 0.0F : -90.0F)));
        poses.rotateY(glm::radians(spin_(mob)));
        poses.translate(0.0F, -1.2F * sizeOf(mob), 0.0F);
    }

private:
    /// It spreads slowly, shuts fast and then glides for as long, in 45 ticks. At no age it is part spread.
    [[nodiscard]] static float stroke(const MobFrame& mob) {
        const float strokes = 0.2F + (mob.age + static_cast<float>(mob.state.id % 45)) / 45.0F;
        const float phase = 2.0F * (strokes - std::floor(strokes));
        return phase < 1.0F ? kHalfTurn / 4.0F * sine(kHalfTurn * phase * phase) : 0.0F;
    }

    std::vector<PartPose*> tentacles_ = numberedParts("tentacle");
    GaitFlag inWater_ = flag("in_water", true);
    GaitNumber tentacle_ = number("tentacle", 0.0F, 0.0F, kHalfTurn / 4.0F);
    GaitNumber tilt_ = number("tilt", 0.0F, -180.0F, 0.0F);
    GaitNumber spin_ = number("spin", 0.0F, 0.0F, 360.0F);
};

} // namespace

void addSwimmerGaits(GaitTable& table) {
    table.add<DolphinGait>("dolphin");
    table.add<GuardianGait>("guardian");
    table.add<NautilusGait>("nautilus");
    table.add<SquidGait>("squid");
}

} // namespace bakestone
