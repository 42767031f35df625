#pragma once

#include <bakestone/core/material.hpp>
#include <bakestone/entity/armor.hpp>
#include <bakestone/entity/mob_state.hpp>

#include <vector>

namespace bakestone {

struct detail::ArmorData {
    /// One drawing of a piece's mesh.
    struct Pass {
        Material material;
        Color tint;
        bool takesCape = false; ///< The wearer's cape, if it has one, replaces the texture.
    };

    [[nodiscard]] static const ArmorData& of(const Armor& armor) { return armor.data(); }

    std::vector<Pass> outer;
    std::vector<Pass> leggings;
    std::vector<Pass> baby;  ///< For every piece. None when the packs give babies no texture of their own.
    std::vector<Pass> wings; ///< Drawn when it is worn on the chest.
};

/// The shimmer of what is enchanted, for a mesh that has been drawn already.
[[nodiscard]] Material armorGlint(const Assets& assets);

/// The mob's own cape, or else `renderers` if it wears its renderer's skin. It may be empty.
[[nodiscard]] inline const Texture& capeOf(const MobState& mob, const Texture& renderers) {
    return mob.skin.cape || mob.skin.texture ? mob.skin.cape : renderers;
}

} // namespace bakestone
