#pragma once

#include "block/dyes.hpp"
#include "mobs/gaits/animals/quadruped.hpp"

namespace bakestone {

/// Grazes, and can fade through the colours of wool.
class SheepGait : public QuadrupedGait {
public:
    using QuadrupedGait::QuadrupedGait;

    void pose(const MobFrame& mob) override {
        QuadrupedGait::pose(mob);
        if (const float graze = zeroToOne(graze_(mob)); graze > 0.0F) {
            const float chewing = kHalfTurn / 5.0F + 0.22F * sine(28.7F / 32.0F * mob.age);
            head_.y += 9.0F * sizeOf(mob) * graze;
            head_.xRot += graze * (chewing - mob.pitch);
        }
    }

    [[nodiscard]] Color layerTint(MobValueName layer, const MobFrame& mob, Color own) const override {
        constexpr MobValueName kWool("wool");
        constexpr MobValueName kUndercoat("undercoat");
        constexpr float kTicksForEach = 25.0F;
        if (!rainbow_(mob) || (layer != kWool && layer != kUndercoat) || !std::isfinite(mob.age)) {
            return own;
        }
        const float along = std::fmod(std::abs(mob.age) / kTicksForEach, static_cast<float>(kDyes.size()));
        const auto dye = static_cast<std::size_t>(along);
        const Color from = kDyes[dye].onWool();
        const Color to = kDyes[(dye + 1) % kDyes.size()].onWool();
        const auto blend = [fade = along - std::floor(along)](float first, float second) {
            return static_cast<std::uint8_t>(first + fade * (second - first));
        };
        return {blend(from.r, to.r), blend(from.g, to.g), blend(from.b, to.b), own.a};
    }

private:
    GaitNumber graze_ = number("graze");
    GaitFlag rainbow_ = flag("rainbow");
};

} // namespace bakestone
