#pragma once

#include <bakestone/core/geometry.hpp>

#include <vector>

namespace bakestone {

/// Takes out of `things`, and gives, those that lie so far from the bulk of the scene, or are so much larger
/// than it, that a picture which held them would show little else.
[[nodiscard]] std::vector<WorldBox> takeStrays(std::vector<WorldBox>& things, const BlockBox& blocks);

} // namespace bakestone
