#pragma once

#include "block/unbaked_model.hpp"

#include <vector>

namespace bakestone {

/// The elements that a model's `bakestone:parts` come to: a tree of parts whose cubes are unwrapped as a
/// mob's are, so that a block can wear an entity texture. `root` is the model file.
[[nodiscard]] std::vector<ModelElement> readBoxParts(const JsonValue& root);

} // namespace bakestone
