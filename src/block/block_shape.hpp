#pragma once

#include <bakestone/block/baked_block.hpp>

#include <span>

namespace bakestone {

/// The shape of parts that are drawn together. Only the first `occluding` can hide a neighbour's faces, and
/// only where all of a part's variants do.
[[nodiscard]] BlockShape shapeOfParts(std::span<const BakedBlock::Part> parts, std::size_t occluding);

/// Whether the boxes, each rounded to sixteenths, leave none of the cell empty.
[[nodiscard]] bool fillsCell(std::span<const Box> boxes);

} // namespace bakestone
