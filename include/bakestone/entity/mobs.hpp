#pragma once

// The built-in mobs. Each draws with the packs' texture, or with the one that it is given instead.

#include <bakestone/entity/player.hpp>
#include <bakestone/entity/witch.hpp>

#include <memory>
#include <vector>

namespace bakestone {

/// Sorted.
[[nodiscard]] std::vector<ResourceId> builtinMobIds();

/// The renderer of a built-in mob that is chosen at run time. Fails, with a suggestion, for any other id.
[[nodiscard]] Result<std::unique_ptr<LivingEntityRenderer>>
makeMobRenderer(const Assets& assets, const ResourceId& id, const Texture& texture = {});

class VillagerRenderer : public LivingEntityRenderer {
public:
    /// In the clothes of the plains, where the packs keep those apart from the body.
    explicit VillagerRenderer(const Assets& assets, const Texture& texture = {});

protected:
    void setupAnim(const MobFrame& mob) override;

private:
    ModelPart head_ = part("head");
    ModelPart rightLeg_ = part("right_leg");
    ModelPart leftLeg_ = part("left_leg");
};

class ZombieRenderer : public HumanoidRenderer {
public:
    explicit ZombieRenderer(const Assets& assets, const Texture& texture = {});

protected:
    void setupAnim(const MobFrame& mob) override;
};

/// When aggressive, it aims if it holds a bow, and reaches out if not.
class SkeletonRenderer : public HumanoidRenderer {
public:
    explicit SkeletonRenderer(const Assets& assets, const Texture& texture = {});

protected:
    void setupAnim(const MobFrame& mob) override;
    [[nodiscard]] ArmPose armPoseOf(const MobState& mob) const override;

private:
    ResourceId bow_{"bow"};
};

/// Trots on the parts right_front_leg, left_front_leg, right_hind_leg and left_hind_leg, and turns its head.
class QuadrupedRenderer : public LivingEntityRenderer {
public:
    /// `legSwing` is how far the right hind leg turns at a run, in radians; its sign picks the leading pair.
    QuadrupedRenderer(const Assets& assets, const Rig& rig, float shadowRadius = 0.5F, float legSwing = 1.4F);

protected:
    void setupAnim(const MobFrame& mob) override;

private:
    float legSwing_;
    ModelPart head_ = part("head");
    ModelPart rightHindLeg_ = part("right_hind_leg");
    ModelPart leftHindLeg_ = part("left_hind_leg");
    ModelPart rightFrontLeg_ = part("right_front_leg");
    ModelPart leftFrontLeg_ = part("left_front_leg");
};

class PigRenderer : public QuadrupedRenderer {
public:
    explicit PigRenderer(const Assets& assets, const Texture& texture = {});
};

/// Swells and flashes with `MobState::swell`.
class CreeperRenderer : public QuadrupedRenderer {
public:
    explicit CreeperRenderer(const Assets& assets, const Texture& texture = {});

protected:
    void setupRotations(const MobFrame& mob, PoseStack& poses) const override;
    [[nodiscard]] float whiteOverlay(const MobFrame& mob) const override;
};

} // namespace bakestone
