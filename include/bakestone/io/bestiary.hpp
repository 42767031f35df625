#pragma once

#include <bakestone/block/assets.hpp>
#include <bakestone/io/bedrock_mob.hpp>

#include <memory>
#include <span>
#include <vector>

namespace bakestone {

class MobKind;
class Nbt;

/// What can be done with the mobs of one id, whichever source it is from. Immutable, so any thread may use
/// it. It keeps the assets alive.
class Species {
public:
    Species(const Species&) = delete;
    Species& operator=(const Species&) = delete;
    virtual ~Species() = default;

    [[nodiscard]] virtual std::unique_ptr<LivingEntityRenderer> makeRenderer() const = 0;

    /// What it reads from `MobState::values`.
    [[nodiscard]] virtual std::span<const MobValueInfo> values() const { return {}; }
    /// Null if it has none of that name.
    [[nodiscard]] const MobValueInfo* findValue(std::string_view name) const;
    /// Fails at the first value that it does not read or cannot take, and suggests another.
    [[nodiscard]] virtual Result<void> check(const MobValues& given) const;

    /// The ways that it can look, the default first.
    [[nodiscard]] virtual std::vector<MobVariant> variants() const { return {MobVariant()}; }
    /// Whether it has a baby of its own, and not just a shrunken adult.
    [[nodiscard]] virtual bool hasBaby() const { return false; }
    /// False if no pack has the texture for that mob's body, so that it is drawn plain.
    [[nodiscard]] virtual bool hasTexture(const MobState& /*mob*/) const { return true; }
    /// Whether its texture is laid out as a `PlayerSkin`.
    [[nodiscard]] virtual bool wearsPlayerSkin() const { return false; }

    /// Sets on `mob` what an entity's NBT says of its looks: its values, its age and its gear.
    virtual void read(const Nbt& /*entity*/, MobState& /*mob*/) const {}

    /// What it was made from, for what only that source offers. Null if it is from another.
    [[nodiscard]] virtual const MobKind* kind() const { return nullptr; }
    [[nodiscard]] virtual const BedrockEntity* bedrockEntity() const { return nullptr; }

protected:
    Species() = default;
};

/// Every mob that some assets can draw: the kinds of their Java packs and of the built-in one, and the client
/// entities of their Bedrock packs. Where several have an id, the highest pack's is taken.
/// A cheap handle: copies share everything, and every call is thread-safe. Faults that do not stop a mob from
/// being drawn go to the assets' `diagnostics()`.
///
///     const auto foxes = Bestiary(assets).makeRenderer("fox").value();
///     foxes->render(states, context);
class Bestiary {
public:
    /// Reads the Bedrock packs' lists of entities, geometries, animations and controllers, so keep it for the
    /// next mob. No kind is read until it is asked for.
    explicit Bestiary(const Assets& assets);

    /// Sorted.
    [[nodiscard]] std::vector<ResourceId> ids() const;

    /// One that cannot be used is reported, and a lower source's is taken. A failure says what the last one
    /// lacks, or suggests another id.
    [[nodiscard]] Result<std::shared_ptr<const Species>> find(const ResourceId& id) const;
    /// That of what `find` gives.
    [[nodiscard]] Result<std::unique_ptr<LivingEntityRenderer>> makeRenderer(const ResourceId& id) const;

    /// Whether a Bedrock pack has that mob.
    [[nodiscard]] bool isBedrock(const ResourceId& id) const;
    /// A mob of a Bedrock pack, read once for as long as anything holds it. A failure says what it lacks, or
    /// suggests another name.
    [[nodiscard]] Result<BedrockEntity> load(const ResourceId& id) const;

private:
    friend class Stage;
    struct Impl;

    /// `assets` are of the same packs, with other sprites.
    [[nodiscard]] Result<std::shared_ptr<const Species>> find(const ResourceId& id,
                                                              const Assets& assets) const;

    std::shared_ptr<const Impl> impl_;
};

/// As `checkPack`, for the files in the `mob_kinds` folders of `pack`, and the textures that they name.
[[nodiscard]] Result<std::vector<Diagnostic>>
checkMobKinds(const PackSource& pack, const std::vector<PackSource>& bases = {}, const Limits& limits = {});

/// As `checkPack`, for the Bedrock files of `pack`: what cannot be read, bad Molang, and references that lead
/// nowhere, in the pack or in `bases`. Empty for a Java pack.
[[nodiscard]] Result<std::vector<Diagnostic>> checkBedrockPack(const PackSource& pack,
                                                               const std::vector<PackSource>& bases = {},
                                                               const Limits& limits = {});

} // namespace bakestone
