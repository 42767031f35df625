#pragma once

#include <bakestone/block/state_registry.hpp>
#include <bakestone/data/nbt.hpp>

namespace bakestone {

/// A palette's entry, as it was saved.
[[nodiscard]] Result<BlockState> readStoredState(std::string_view text);
/// From such text, or from a compound with a name and properties.
[[nodiscard]] Result<BlockState> readStoredState(const NbtTag& entry);

} // namespace bakestone
