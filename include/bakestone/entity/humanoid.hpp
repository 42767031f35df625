#pragma once

#include <bakestone/entity/living_entity_renderer.hpp>

#include <memory>

namespace bakestone {

class Gait;

/// Gives a host's own rig the gait `humanoid`: it walks, looks, rides, crouches, swings, aims, swims and
/// glides as a player does, with held items, a head item and armour.
///
/// Its rig needs the parts head, body, right_arm, left_arm, right_leg and left_leg, none under another.
class HumanoidRenderer : public LivingEntityRenderer {
public:
    /// `smallBaby` has a baby's own proportions. Without one, a baby is a shrunken adult with a large head.
    /// Throws as `Result::value` does if a part is missing.
    HumanoidRenderer(const Assets& assets, const Rig& rig, const Rig& smallBaby = {});
    HumanoidRenderer(HumanoidRenderer&&) noexcept;
    HumanoidRenderer& operator=(HumanoidRenderer&&) noexcept;
    ~HumanoidRenderer() override;

protected:
    void setupAnim(const MobFrame& mob) override;
    void setupRotations(const MobFrame& mob, PoseStack& poses) const override;

private:
    std::unique_ptr<Gait> gait_;
};

} // namespace bakestone
