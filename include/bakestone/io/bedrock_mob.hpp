#pragma once

#include <bakestone/anim/controller_player.hpp>
#include <bakestone/entity/living_entity_renderer.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bakestone {

namespace detail {
struct BedrockEntityData;
} // namespace detail

/// One kind of mob of a Bedrock pack; `Bestiary::load` makes it. Copies share everything, with any thread,
/// and keep the assets alive. A geometry is baked, and a texture read, when it is first drawn.
class BedrockEntity {
public:
    [[nodiscard]] const ResourceId& id() const;
    /// Its default geometry. The clips go by the entity's short names for them.
    [[nodiscard]] const Rig& rig() const;
    [[nodiscard]] const AnimationGraph& graph() const;

    /// What its files read and leave to the host, sorted: "query.is_sitting", "variable.attack_time",
    /// "query.property.minecraft:climate_variant".
    [[nodiscard]] std::span<const std::string> queryNames() const;
    /// A query ("is_sitting" or "q.is_sitting"), a variable ("v.state") or, by its colon, a property
    /// ("minecraft:climate_variant").
    [[nodiscard]] MolangName name(std::string_view text) const;

    /// Those of `queryNames` that no field of a `MobState` answers, as `MobState::values` spells them.
    [[nodiscard]] std::span<const MobValueInfo> values() const;
    /// The default, and then each other look that one property, `variant`, `mark_variant` or `skin_id` gives.
    [[nodiscard]] std::vector<MobVariant> variants() const;

private:
    friend class BedrockSource;
    friend class BedrockMob;
    friend class BedrockRenderer;

    explicit BedrockEntity(std::shared_ptr<const detail::BedrockEntityData> data) : data_(std::move(data)) {}

    std::shared_ptr<const detail::BedrockEntityData> data_;
};

/// What one Bedrock mob remembers from frame to frame: its queries, variables, states and clocks. A plain
/// value, for one thread at a time. It starts as a calm adult standing still.
///
///     BedrockMob wolf(entity);
///     MobState state{.controller = &wolf.controller()};
///     wolf.set("is_sitting", true);
///     // each frame
///     wolf.update(state, seconds, context.partialTick);
///     renderer.render(state, context);
class BedrockMob {
public:
    /// Mobs with equal seeds draw equal random numbers.
    explicit BedrockMob(BedrockEntity entity, std::uint32_t seed = 0);

    /// The value holds until it is set again, and wins over what `update` would take from the `MobState`.
    /// "dye" and "second_dye" colour wool, collars and patterns, as 0xRRGGBB.
    void set(MolangName name, MolangValue value) { player_.molang().set(name, value); }
    /// These look the name up each time, as `BedrockEntity::name` does.
    void set(std::string_view name, MolangValue value) { set(entity_.name(name), value); }
    void setText(std::string_view name, std::string_view text);

    /// Takes its movement, gaze, age and the like from `state`, and runs its scripts and controllers for
    /// `seconds`. Gives the sounds and particles that are due, valid until the next update.
    std::span<const FiredEvent> update(const MobState& state, float seconds, float partialTick = 0.0F);

    /// For `MobState::controller`. It moves with this mob.
    [[nodiscard]] ControllerPlayer& controller() { return player_; }

private:
    BedrockEntity entity_;
    ControllerPlayer player_;
};

/// Draws the mobs of one `BedrockEntity`, each with the geometry, textures and parts that its render
/// controllers choose. Mobs that look alike share their draw calls.
///
/// A mob whose `MobState::controller` is null is posed from its `MobState` alone, and remembers nothing.
class BedrockRenderer : public LivingEntityRenderer {
public:
    explicit BedrockRenderer(const BedrockEntity& entity, float shadowRadius = 0.5F);
    /// Takes its shadow, and any block that the mob carries, from other assets than the entity's own.
    BedrockRenderer(const Assets& assets, const BedrockEntity& entity, float shadowRadius = 0.5F);
    BedrockRenderer(BedrockRenderer&&) noexcept;
    BedrockRenderer& operator=(BedrockRenderer&&) noexcept;
    ~BedrockRenderer() override;

protected:
    [[nodiscard]] EntityModel& startPose(const MobFrame& mob) override;
    void setupRotations(const MobFrame& mob, PoseStack& poses) const override;
    void renderBody(const PosedMob& mob, const RenderContext& context) override;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace bakestone
