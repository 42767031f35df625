#pragma once

#include <bakestone/block/assets.hpp>
#include <bakestone/core/shared_handle.hpp>
#include <bakestone/entity/mob_values.hpp>

#include <span>
#include <vector>

namespace bakestone {

class Nbt;
struct MobState;

namespace detail {
struct KindData;
} // namespace detail

/// One kind of mob as a file in `mob_kinds/` describes it: its shapes, textures, layers and gait. Immutable:
/// copies share everything, with any thread, and keep the assets alive.
class MobKind : public SharedHandle<detail::KindData> {
public:
    /// Of the built-in pack and all the others, sorted.
    [[nodiscard]] static std::vector<ResourceId> ids(const Assets& assets);

    /// Reads the highest pack's file. One that cannot be used is reported to the assets' diagnostics, and the
    /// next one down is taken. Fails, with a suggestion, when there is none. No texture is read yet.
    [[nodiscard]] static Result<MobKind> load(const Assets& assets, const ResourceId& id);

    [[nodiscard]] const ResourceId& id() const;
    [[nodiscard]] const Assets& assets() const;
    /// Whether its file describes a baby. That of any other kind is a shrunken adult.
    [[nodiscard]] bool hasBaby() const;

    /// Whether some pack has the texture of that mob's body, so that it is not drawn plain.
    [[nodiscard]] bool hasTexture(const MobState& mob) const;

    /// What it reads from `MobState::values`: first those that its file lists, then its gait's.
    [[nodiscard]] std::span<const MobValueInfo> values() const;
    /// Each look that its file lists under "variants", the default first.
    [[nodiscard]] std::vector<MobVariant> variants() const;

    /// Sets on `mob` what an entity's NBT says of its looks: its values, its age and its gear. What cannot be
    /// used goes to the assets' diagnostics.
    void read(const Nbt& entity, MobState& mob) const;

private:
    friend struct detail::KindData;
    explicit MobKind(detail::KindData kind);
};

/// Fails at the first of `values` that is not among `known`, or not of its type, and suggests another.
[[nodiscard]] Result<void> checkMobValues(const MobValues& values, std::span<const MobValueInfo> known);

} // namespace bakestone
