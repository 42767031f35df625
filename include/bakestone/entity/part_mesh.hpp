#pragma once

#include <bakestone/anim/skeleton.hpp>
#include <bakestone/core/mesh.hpp>
#include <bakestone/entity/cube.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace bakestone {

/// A cube that moves with a bone.
struct BoneCube {
    BoneId bone{};
    Cube cube;
};

/// Cubes baked once into a mesh whose parts follow the bones of a skeleton.
struct PartMesh {
    Mesh mesh;                 ///< Empty when no face is on the surface.
    std::vector<BoneId> bones; ///< For each part of the mesh, in rising order.
    std::size_t surface = 0;

    /// The faces of `cubes` that are on `surface`, whose texture is taken to be `textureSize` texels.
    [[nodiscard]] static PartMesh bake(std::span<const BoneCube> cubes, const glm::vec2& textureSize,
                                       std::size_t surface = 0);
};

} // namespace bakestone
