#pragma once

#include "block/unbaked_model.hpp"
#include "core/memory_budget.hpp"

#include <bakestone/core/material.hpp>
#include <bakestone/core/mesh.hpp>

#include <span>
#include <vector>

namespace bakestone {

class Assets;

/// One model with its tints applied. Every item that shows it shares it, and so shares draw calls.
struct ItemMesh {
    std::vector<BakedQuad> quads; ///< Always on the atlas.
    Mesh mesh;
    Material material;
    MemoryCharge charge;
    bool ownTexture = false; ///< `mesh` and `material` show a picture that is not in the atlas.
};

/// A picture that stands in for the sprite of each quad.
struct ItemPicture {
    Texture texture; ///< Empty to keep the sprites.
    bool translucent = false;
};

/// `tints` go by tint index, and `transformation` moves the quads within the block. Past the budget, it is
/// the placeholder.
[[nodiscard]] ItemMesh makeItemMesh(const Assets& assets, std::span<const BakedQuad> quads,
                                    std::span<const Color> tints,
                                    const glm::mat4& transformation = glm::mat4(1.0F),
                                    const ItemPicture& picture = {});

/// From the space of a block to where `model` is shown in that context.
[[nodiscard]] glm::mat4 displayMatrix(const UnbakedModel& model, ItemDisplayContext display);

/// For a mesh that shows `under`.
[[nodiscard]] Material glintMaterial(const Assets& assets, const Texture& under);

} // namespace bakestone
