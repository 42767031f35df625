#pragma once

#include "mobs/kind_data.hpp"
#include "mobs/kind_files.hpp"

namespace bakestone {

/// `copy` counts down from the highest pack's file.
[[nodiscard]] Result<detail::KindData> readKind(const Assets& assets, const ResourceId& id, std::size_t copy);

// Its steps.

/// Sets the gait, the values and the variants.
void readKindValues(const KindFile& file, detail::KindData& kind, KindFaults& faults);
[[nodiscard]] KindLayer readKindLayer(const JsonValue& json, ChoiceReader& choices, KindFaults& faults);
/// Sets `bones` and `locators` from the models that the layers name. `where` is blamed for a clash.
void gatherBones(detail::KindData& kind, const JsonValue& where, KindFaults& faults);

} // namespace bakestone
