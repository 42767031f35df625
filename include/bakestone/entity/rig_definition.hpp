#pragma once

#include <bakestone/anim/clip.hpp>
#include <bakestone/entity/attachment.hpp>
#include <bakestone/entity/rig.hpp>

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace bakestone {

/// One texture of a rig, and how it is drawn.
struct RigSurface {
    Material material = [] {
        Material twoSided; // Field by field, or a host's -Wextra would warn of those left out.
        twoSided.cull = Cull::None;
        return twoSided;
    }();
    /// What the cubes' texels are counted against, whatever the picture's size.
    glm::vec2 textureSize{64.0F};
};

/// All that a `Rig` is baked from. A plain value: a reader fills one in, and so does `RigBuilder`.
struct RigDefinition {
    std::string source; ///< The file that it came from, for messages.
    Skeleton skeleton;
    std::vector<RigSurface> surfaces;
    std::vector<BoneCube> cubes;
    ClipSet clips;
    std::vector<Skin> skins;                  ///< Entries for slots that the rig lacks are never shown.
    std::array<std::optional<Hand>, 2> hands; ///< By `Arm`; see `Rig::hand`.
    /// Bones that stand empty, to keep the places of those that another variant has. Reports leave them out.
    std::vector<BoneId> spareBones;

    float scale = 1.0F; ///< Its size in the world: at 1, sixteen of its units make a block.
    bool flat = false;  ///< Its regions lie in one plane, so they are painted in draw order and not by depth.
};

} // namespace bakestone
