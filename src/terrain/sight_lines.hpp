#pragma once

#include "terrain/padded_section.hpp"

namespace bakestone {

/// For each side of a section, the sides that it is joined to by cells that are not opaque.
[[nodiscard]] std::array<std::uint8_t, 6> findSightLines(const CellRows& opaque);

} // namespace bakestone
