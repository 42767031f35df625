#pragma once

#include "viewer/logic/mob_values.hpp"

namespace viewer {

// Each is for a mob that has been `told` those values, and says whether the user changed the posing.

/// A row for each variant.
bool variantRows(const VariantList& variants, const bakestone::MobValues& told, bakestone::Posing& posing);
/// The variants in a combo, and a control of its own type for each value.
bool valueControls(std::span<const bakestone::MobValueInfo> values, const VariantList& variants,
                   const bakestone::MobValues& told, bakestone::Posing& posing);

} // namespace viewer
