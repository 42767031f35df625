#pragma once

#include <bakestone/data/nbt.hpp>

namespace bakestone {

/// A text component as the game saved it before 1.21.5, a string of JSON, in the form that it has now. A
/// string that does not read as one is literal, and any other tag stays as it is.
[[nodiscard]] Nbt componentFromJson(const NbtTag& saved, const Limits& limits);

} // namespace bakestone
