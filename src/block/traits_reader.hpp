#pragma once

#include "pack/json.hpp"

#include <bakestone/block/block_traits.hpp>

namespace bakestone {

/// One rule of a traits file. With an `index`, each field is a list, and that entry of it is read.
[[nodiscard]] BlockTraits readTraits(const JsonValue& rule, std::optional<std::size_t> index);

} // namespace bakestone
