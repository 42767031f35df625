#include "mobs/gaits/creatures/creatures.hpp"

#include <algorithm>

namespace bakestone {
namespace {

/// Unless it is told, a cube that moves bounces with its stride. It is never pressed quite flat.
float squishOf(const GaitNumber& squish, const MobFrame& mob) {
    const std::optional<float> given = squish.given(mob);
    return given ? std::max(*given, -0.9F) : 0.35F * mob.stride();
}

/// Taller and thinner, or the reverse. A large cube gives less.
void stretchCube(float squish, float size, PoseStack& poses) {
    const float tall = 1.0F + squish / (0.5F * size + 1.0F);
    poses.scale(1.0F / tall, tall, 1.0F / tall);
}

class CubeGait : public Gait {
public:
    using Gait::Gait;

    void pose(const MobFrame& mob) override {
        if (slices_.empty()) {
            return;
        }
        const float gap = 1.7F * std::max(squishOf(squish_, mob), 0.0F);
        float fromMiddle = -0.5F * static_cast<float>(slices_.size());
        for (PartPose* slice : slices_) {
            slice->y += gap * fromMiddle;
            fromMiddle += 1.0F;
        }
    }

    void lean(const MobFrame& mob, PoseStack& poses) const override {
        const float size = shadowScale(mob);
        poses.scale(size);
        stretchCube(squishOf(squish_, mob), size, poses);
    }

    [[nodiscard]] float shadowScale(const MobFrame& mob) const override {
        return std::clamp(size_(mob), 0.1F, 127.0F);
    }

private:
    std::vector<PartPose*> slices_ = numberedParts("cube");
    GaitNumber size_ = number("size", 1.0F, 1.0F, 4.0F);
    GaitNumber squish_ = number("squish", 0.0F, -0.5F, 1.0F);
};

/// Its model lies about the origin, and not on the ground. A block inside makes it rigid.
class SulfurCubeGait : public Gait {
public:
    using Gait::Gait;

    void lean(const MobFrame& mob, PoseStack& poses) const override {
        if (!holdsBlock_(mob)) {
            stretchCube(squishOf(squish_, mob), kSize * sizeOf(mob), poses);
        }
        poses.translate(0.0F, shape().ownBaby ? -1.1775F : -0.9175F * sizeOf(mob), 0.0F);
    }

    [[nodiscard]] float shadowScale(const MobFrame& /*mob*/) const override { return kSize; }

private:
    static constexpr float kSize = 2.0F;

    GaitNumber squish_ = number("squish", 0.0F, -0.5F, 1.0F);
    GaitFilled holdsBlock_ = filled("block");
};

} // namespace

void addCubeGaits(GaitTable& table) {
    table.add<CubeGait>("cube");
    table.add<SulfurCubeGait>("sulfur_cube");
}

} // namespace bakestone
