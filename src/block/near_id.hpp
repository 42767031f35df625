#pragma once

#include <bakestone/core/resource_id.hpp>

#include <span>
#include <string>

namespace bakestone {

/// As `didYouMean`, for the id of a file: a forgotten namespace or folder is a near miss too.
[[nodiscard]] std::string didYouMeanId(const ResourceId& id, std::span<const std::string> known);

} // namespace bakestone
