#pragma once

// Renderers of the built-in kinds. Each draws with the packs' texture, or with the one that it is given
// instead.

#include <bakestone/entity/humanoid.hpp>
#include <bakestone/entity/player.hpp>
#include <bakestone/entity/witch.hpp>

#include <memory>

namespace bakestone {

class Gait;

/// A `KindRenderer`, or the subclass that the kind's file asks for.
[[nodiscard]] std::unique_ptr<KindRenderer> makeMobRenderer(const MobKind& kind, const Texture& texture = {});
/// The same for a kind's id. Fails as `MobKind::load` does. `Bestiary` knows Bedrock packs' mobs as well.
[[nodiscard]] Result<std::unique_ptr<LivingEntityRenderer>>
makeMobRenderer(const Assets& assets, const ResourceId& id, const Texture& texture = {});

class CreeperRenderer : public KindRenderer {
public:
    explicit CreeperRenderer(const Assets& assets, const Texture& texture = {})
        : KindRenderer(MobKind::load(assets, "creeper").value(), texture) {}
};

class PigRenderer : public KindRenderer {
public:
    explicit PigRenderer(const Assets& assets, const Texture& texture = {})
        : KindRenderer(MobKind::load(assets, "pig").value(), texture) {}
};

class SkeletonRenderer : public KindRenderer {
public:
    explicit SkeletonRenderer(const Assets& assets, const Texture& texture = {})
        : KindRenderer(MobKind::load(assets, "skeleton").value(), texture) {}
};

class VillagerRenderer : public KindRenderer {
public:
    explicit VillagerRenderer(const Assets& assets, const Texture& texture = {})
        : KindRenderer(MobKind::load(assets, "villager").value(), texture) {}
};

class ZombieRenderer : public KindRenderer {
public:
    explicit ZombieRenderer(const Assets& assets, const Texture& texture = {})
        : KindRenderer(MobKind::load(assets, "zombie").value(), texture) {}
};

/// Trots on the parts right_front_leg, left_front_leg, right_hind_leg and left_hind_leg, and turns its head.
class QuadrupedRenderer : public LivingEntityRenderer {
public:
    /// `legSwing` is how far the right hind leg turns at a run, in radians; its sign picks the leading pair.
    QuadrupedRenderer(const Assets& assets, const Rig& rig, float shadowRadius = 0.5F, float legSwing = 1.4F);

protected:
    void setupAnim(const MobFrame& mob) override;

private:
    std::shared_ptr<Gait> gait_;
};

} // namespace bakestone
