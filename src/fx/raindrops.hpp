#pragma once

#include <bakestone/core/material.hpp>
#include <bakestone/core/mesh.hpp>

namespace bakestone {

/// How far drops fall before they start again at the top, in blocks.
inline constexpr double kRainHeight = 28.0;
inline constexpr int kMostDropsInAColumn = 64;

/// One tile of a `RoofMap`, with a part for each column, whose matrix puts its corner on its roof.
[[nodiscard]] Mesh raindropMesh(int dropsInAColumn);

/// Makes the drops of that mesh fall. An instance's tint has the share of them that show as its alpha.
[[nodiscard]] Material raindropMaterial(const Texture& streak);

} // namespace bakestone
