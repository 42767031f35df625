#pragma once

#include <bakestone/core/baked_quad.hpp>
#include <bakestone/core/image.hpp>

#include <vector>

namespace bakestone {

/// Half the size, rounded up, with colours weighted by their alpha.
[[nodiscard]] Image halved(const Image& image);

/// `image` and its smaller versions, `count` in all. A cutout's stay all or nothing and keep its share of
/// covered pixels, so leaves do not thin out with distance. Clear pixels take the colour around them, so
/// filtering leaves no dark fringe.
[[nodiscard]] std::vector<Image> mipChain(Image image, std::size_t count, RenderLayer layer);

} // namespace bakestone
