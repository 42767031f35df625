#pragma once

#include "terrain/column_grid.hpp"

#include <bakestone/core/camera.hpp>

namespace bakestone {

/// The sections of the grid's columns in `box` of which that camera can see nothing, whatever lies outside
/// the box and the columns around it.
///
/// A ray only ever steps away from the eye along each axis. So a cell can be seen only if one of its three
/// neighbours on the eye's side can, and is not an opaque cube. That stops at a wall one block thick, where
/// the sight lines of whole sections would not, but it holds for this camera alone.
[[nodiscard]] std::vector<SectionRef> findBuriedSections(const ColumnGrid& grid, const BlockBox& box,
                                                         const Camera& camera);

} // namespace bakestone
