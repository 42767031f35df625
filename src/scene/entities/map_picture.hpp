#pragma once

#include <bakestone/core/image.hpp>
#include <bakestone/terrain/records.hpp>

namespace bakestone {

/// What is unexplored is clear, and so is a colour that the game does not have. Fails on the wrong length.
[[nodiscard]] Result<Image> mapPicture(const MapColors& colors);

} // namespace bakestone
