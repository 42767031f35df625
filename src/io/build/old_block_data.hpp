#pragma once

#include "data/nbt_builder.hpp"
#include "io/build/json_component.hpp"

namespace bakestone {

/// Gives a sign's lines, a banner's patterns and a head's owner today's form. It knows them by their keys and
/// shapes, since a block entity need have no id, and mods have signs too.
void upgradeBlockData(NbtDraft& data, int dataVersion, JsonComponents& texts);

/// Whether a file of that version may hold text as JSON. One that gives no version may.
[[nodiscard]] bool mayHoldJsonText(int dataVersion);

} // namespace bakestone
