#pragma once

#include "entity/mob_feed.hpp"
#include "io/bestiary/entity_facts.hpp"
#include "io/bestiary/material_cache.hpp"
#include "io/bestiary/render_controller.hpp"

#include <bakestone/anim/controller_player.hpp>
#include <bakestone/block/assets.hpp>
#include <bakestone/io/bedrock_mob.hpp>

#include <bit>
#include <deque>
#include <mutex>
#include <optional>
#include <unordered_map>

namespace bakestone {

/// From what a render controller gives, such as "texture.default", to a place in a list.
class ResourceTable {
public:
    void add(MolangValue name, std::size_t index) {
        places_.try_emplace(std::bit_cast<std::uint32_t>(name), static_cast<std::uint32_t>(index));
    }
    /// `MaterialKey::kNone` if it names nothing here.
    [[nodiscard]] std::uint32_t find(MolangValue name) const {
        const auto found = places_.find(std::bit_cast<std::uint32_t>(name));
        return found == places_.end() ? MaterialKey::kNone : found->second;
    }

private:
    std::unordered_map<std::uint32_t, std::uint32_t> places_;
};

/// One geometry of an entity, ready to draw.
struct BedrockShape {
    /// Which of a pass's rules count for one part of the mesh; see `ruleFor`.
    struct PartRules {
        std::uint32_t material = 0;
        std::uint32_t visibility = 0;
    };

    Rig rig;
    Mesh lifted;                               ///< The rig's mesh a hair larger, to lie on what lies on that.
    std::vector<std::vector<PartRules>> rules; ///< By pass, then by part.
};

/// See `BedrockEntity::values` and `BedrockEntity::variants`.
struct BedrockChoices {
    std::vector<MobValueInfo> values;
    std::vector<MobVariant> variants;
};

/// A client entity with all that it refers to.
struct detail::BedrockEntityData {
    /// A geometry, and what it is baked into when it is first wanted.
    struct LazyShape {
        RigDefinition definition;
        mutable std::once_flag once;
        mutable BedrockShape baked;
    };

    explicit BedrockEntityData(const PackStack& packs) : materialCache(packs) {}

    /// The first is the default one.
    [[nodiscard]] const BedrockShape& shape(std::size_t index) const;
    /// A player that has been told the default values, and has lived to `EntityFacts::age`.
    [[nodiscard]] ControllerPlayer newborn() const;
    /// As `BedrockMob::update`.
    std::span<const FiredEvent> update(ControllerPlayer& player, const MobState& state, float seconds,
                                       float partialTick) const;
    /// Worked out when they are first wanted.
    [[nodiscard]] const BedrockChoices& choices() const;
    /// What the scripts make of its size along each axis.
    [[nodiscard]] glm::vec3 scriptedScale(MolangState& state) const;

    std::optional<Assets> assets; ///< Keeps the packs open.
    MemoryCharge charge;          ///< For its geometries and clips.
    ResourceId id;
    MolangNames names;
    AnimationGraph graph;

    std::deque<LazyShape> shapes;
    MaterialCache materialCache;
    ResourceTable shapeNames;
    ResourceTable textureNames;
    ResourceTable materialNames;
    std::vector<RenderPass> passes;

    Molang scale = 1;
    std::array<Molang, 3> axisScales{1, 1, 1};

    EntityFacts facts;
    std::vector<std::string> queryNames;
    MobFeed feed;
    MolangName moveSpeed{};
    MolangName distanceMoved{};
    MolangName isBaby{};
    std::array<MolangName, 2> dyes{};

private:
    mutable std::once_flag newbornOnce_;
    mutable std::optional<ControllerPlayer> newborn_;
    mutable std::once_flag choicesOnce_;
    mutable BedrockChoices choices_;
};

/// `dangling` is how grave it is to name an animation that no pack has. Fails when the entity has no geometry
/// or no texture to be drawn with; every lesser fault goes to the stack's diagnostics.
[[nodiscard]] Result<std::shared_ptr<detail::BedrockEntityData>>
readClientEntity(const JsonValue& description, const BedrockIndex& index, Severity dangling);

} // namespace bakestone
