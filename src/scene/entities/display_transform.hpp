#pragma once

#include <bakestone/core/glm.hpp>
#include <bakestone/core/result.hpp>
#include <bakestone/data/nbt.hpp>

namespace bakestone {

/// A display's `transformation`: 16 numbers row by row, or its four parts, of which any may be left out. An
/// absent tag is the identity. Fails on anything else, and on one that is too large to draw.
[[nodiscard]] Result<glm::mat4> readDisplayTransform(const NbtTag& transformation);

} // namespace bakestone
