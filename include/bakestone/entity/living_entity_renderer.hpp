#pragma once

#include <bakestone/entity/blob_shadow.hpp>
#include <bakestone/entity/entity_layer.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace bakestone {

class MobFeed;
class MolangState;

/// Draws mobs of one kind: it poses one model for each in turn, then adds the body, the layers and the shadow
/// to a `DrawList`. However many there are, they share the same few draw calls, and nothing is allocated.
///
/// A new kind of mob is a subclass that builds its rig, keeps the parts that move and overrides `setupAnim`.
/// For one thread at a time; to pose on several, give each a renderer of its own.
class LivingEntityRenderer {
public:
    /// `shadowRadius` is in blocks, and 0 casts none.
    LivingEntityRenderer(const Assets& assets, Rig rig, float shadowRadius = 0.5F);
    LivingEntityRenderer(LivingEntityRenderer&&) noexcept = default;
    LivingEntityRenderer& operator=(LivingEntityRenderer&&) noexcept = default;
    virtual ~LivingEntityRenderer() = default;

    void render(const MobState& mob, const RenderContext& context);
    void render(std::span<const MobState> mobs, const RenderContext& context);

    /// Poses a mob just as `render` would, to ask where its parts are or to cast a ray at it.
    [[nodiscard]] PosedMob pose(const MobState& mob, float partialTick = 0.0F);
    /// The same by name, with its held item and regions.
    [[nodiscard]] MobReport report(const MobState& mob, float partialTick = 0.0F);

    /// Layers are drawn in the order added.
    template <class Layer, class... Arguments>
    Layer& addLayer(Arguments&&... arguments) {
        layers_.push_back(std::make_unique<Layer>(std::forward<Arguments>(arguments)...));
        return static_cast<Layer&>(*layers_.back());
    }

    /// The adult's. Make a mob's `Outfit` and `Pose` from it.
    [[nodiscard]] const Rig& rig() const { return rig_; }
    /// As `EntityModel::part`. It stays valid when the renderer is moved.
    [[nodiscard]] ModelPart part(std::string_view name) { return model_->part(name); }

protected:
    /// The model that a mob is drawn with, at rest or as its clips put it. A kind whose mobs differ in their
    /// bones keeps a model for each.
    [[nodiscard]] virtual EntityModel& startPose(const MobFrame& mob);

    /// Draws the body and its attachments, with the top of the pose stack as model space.
    virtual void renderBody(const PosedMob& mob, const RenderContext& context);

    /// Moves the parts, which start at rest or as the mob's clips have left them. The gaze is less whatever
    /// of it those clips have given the head.
    virtual void setupAnim(const MobFrame& /*mob*/) {}

    /// From the mob's feet in the world to its body, upright and with the face towards -z: yaw and death.
    virtual void setupRotations(const MobFrame& mob, PoseStack& poses) const;

    /// From 0 to 1, as a creeper flashes. The red of a hurt mob wins.
    [[nodiscard]] virtual float whiteOverlay(const MobFrame& /*mob*/) const { return 0.0F; }

    /// In blocks.
    [[nodiscard]] virtual float shadowRadius(const MobFrame& mob) const;

    /// The variant that a mob is drawn with; see `EntityModel::reset`.
    [[nodiscard]] virtual const Rig& rigFor(const MobState& mob) const;

    /// What `startPose` does, with that variant in place of `rigFor`'s.
    EntityModel& startPoseAs(const MobFrame& mob, const Rig& variant);

    /// Without one, a baby is an adult at half the size.
    void setBabyRig(Rig baby) { babyRig_ = std::move(baby); }

    /// No mob's block light is less than this, from 0 to 15.
    void setLeastBlockLight(std::uint8_t level) { leastBlockLight_ = level; }

    [[nodiscard]] EntityModel& model() { return *model_; }

private:
    void feed(const MobFrame& mob, MolangState& queries);
    [[nodiscard]] glm::mat4 rootOf(const MobFrame& mob, const Rig& shown);
    [[nodiscard]] Color overlayOf(const MobFrame& mob) const;

    Rig rig_;
    Rig babyRig_;
    std::unique_ptr<EntityModel> model_;
    std::vector<std::unique_ptr<EntityLayer>> layers_;
    std::shared_ptr<const MobFeed> feed_; ///< For the clips of the latest mob that had expressions.
    PoseStack rootPoses_;
    BlobShadow shadow_;
    float shadowRadius_;
    std::uint8_t leastBlockLight_ = 0;
};

} // namespace bakestone
