#include "mobs/gaits/people/biped.hpp"
#include "mobs/gaits/people/people.hpp"

#include <algorithm>

namespace bakestone {
namespace {

class WardenGait : public BipedGait {
public:
    using BipedGait::BipedGait;

    void pose(const MobFrame& mob) override {
        look(head_, mob);
        const SinCos step = sinCos(0.8662F * mob.walkPosition);
        const SinCos idle = sinCos(0.1F * mob.age);
        const float swing = std::min(3.0F * mob.walkSpeed, 0.5F);
        const float nod = std::min(swing, 0.35F);
        head_.xRot += 0.06F * idle.sin - 1.2F * nod * step.sin;
        head_.zRot += 0.06F * idle.cos + 0.3F * swing * step.sin;
        body_.xRot += nod * step.cos + 0.025F * idle.cos;
        body_.zRot += 0.1F * swing * step.sin + 0.025F * idle.sin;
        rightLeg_.xRot -= swing * step.cos;
        leftLeg_.xRot += swing * step.cos;
        rightArm_.xRot -= 0.8F * swing * step.sin;
        leftArm_.xRot -= 0.8F * swing * step.cos;

        if (const float heard = tendrils_(mob); heard > 0.0F) {
            const float shiver = 0.1F * kHalfTurn * heard * cosine(2.25F * mob.age);
            rightTendril_.xRot -= shiver;
            leftTendril_.xRot += shiver;
        }
        if (mob.state.attack > 0.0F) {
            // It rears with both arms up, and then brings its weight down.
            const float raised = sine(kHalfTurn * mob.state.attack);
            rightArm_.xRot -= 2.3F * raised;
            leftArm_.xRot -= 2.3F * raised;
            body_.xRot -= 0.3F * sine(2.0F * kHalfTurn * mob.state.attack);
        }
    }

    [[nodiscard]] Color layerTint(MobValueName layer, const MobFrame& mob, Color own) const override {
        const float glow = std::clamp(glowOf(layer, mob), 0.0F, 1.0F);
        return glow > 0.0F ? own.withAlpha(static_cast<std::uint8_t>(glow * static_cast<float>(own.a)))
                           : kTransparent;
    }

private:
    [[nodiscard]] float glowOf(MobValueName layer, const MobFrame& mob) const {
        constexpr MobValueName kFirstSpots = "spots_1";
        constexpr MobValueName kSecondSpots = "spots_2";
        constexpr MobValueName kTendrils = "tendrils";
        constexpr MobValueName kHeart = "heart";
        if (layer == kFirstSpots || layer == kSecondSpots) {
            return (layer == kFirstSpots ? 0.25F : -0.25F) * cosine(0.045F * mob.age);
        }
        if (layer == kHeart) {
            const float sinceBeat = placeInCycle(mob.age, mob.state.aggressive ? 10.0F : 40.0F);
            return heart_.given(mob).value_or(1.0F - sinceBeat / 10.0F);
        }
        return layer == kTendrils ? tendrils_(mob) : 1.0F;
    }

    PartPose& rightTendril_ = part("right_tendril");
    PartPose& leftTendril_ = part("left_tendril");
    GaitNumber tendrils_ = number("tendrils");
    GaitNumber heart_ = number("heart");
};

} // namespace

void addWardenGait(GaitTable& table) {
    table.add<WardenGait>("warden");
}

} // namespace bakestone
