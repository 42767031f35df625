#pragma once

#include <bakestone/core/material.hpp>
#include <bakestone/entity/armor.hpp>

#include <vector>

namespace bakestone {

struct detail::ArmorData {
    /// One drawing of a piece's mesh.
    struct Pass {
        Material material;
        Color tint;
    };

    std::vector<Pass> outer;
    std::vector<Pass> leggings;
    std::vector<Pass> baby; ///< For every piece. None when the packs give babies no texture of their own.
};

} // namespace bakestone
