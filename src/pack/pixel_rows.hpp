#pragma once

// The loops that every pixel of an atlas goes through.

#include <bakestone/core/baked_quad.hpp>
#include <bakestone/core/image.hpp>

namespace bakestone {

/// Half the size, rounded up, with colours weighted by their alpha.
[[nodiscard]] Image halved(const Image& image);

/// Gives each clear pixel the colour that `smaller`, which is half the size, has there.
void colourClearPixels(Image& image, const Image& smaller);

/// Translucent if any pixel of `area` is partly clear, else cutout if any is clear, else solid.
[[nodiscard]] RenderLayer layerOfPixels(const Image& image, const PixelRect& area);

/// Fills all of `cell`: with `source`, set in by `padding`, and around it with its nearest edge pixel.
void paintCell(Image& target, const PixelRect& cell, const Image& source, int padding);

} // namespace bakestone
