#pragma once

#include <bakestone/entity/rig_definition.hpp>

#include <optional>

namespace bakestone {

/// From the names that artists give to hands and arms.
[[nodiscard]] std::optional<Hand> guessHand(const RigDefinition& rig, Arm arm);

} // namespace bakestone
