#pragma once

#include <bakestone/entity/posed_mob.hpp>

#include <optional>

namespace bakestone {

/// Elytra on the back of the part named body: folded, parted in a crouch, or spread to glide.
class Wings {
public:
    /// `onBaby` is for a wearer with a baby's own proportions. `cape` is that of the renderer's own skin.
    Wings(const Skeleton& wearer, bool onBaby, Texture cape);

    void render(const detail::ArmorData& looks, const PosedMob& mob, const RenderContext& context);

private:
    /// From model space to the top of its back, upright even in a crouch.
    [[nodiscard]] glm::mat4 shouldersOf(const PosedMob& mob) const;

    std::optional<BoneId> body_;
    bool onBaby_;
    Texture cape_;
    Mesh mesh_; ///< Baked when first drawn.
};

} // namespace bakestone
